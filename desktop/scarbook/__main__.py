import sys

from scarbook.cli import main

sys.exit(main())
