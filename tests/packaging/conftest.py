import sys
from pathlib import Path

# As when `packaging/build.py` runs. The folder cannot be a package: it would hide PyPI's.
sys.path.append(str(Path(__file__).parents[2] / "packaging"))
