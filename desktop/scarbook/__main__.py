import sys

from scarbook.app.cli import main

sys.exit(main())
