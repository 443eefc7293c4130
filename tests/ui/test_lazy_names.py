"""What is named in a string, to be imported late, is out of the type checker's sight."""

import re
from importlib import import_module
from pathlib import Path

import scarbook.ui


def test_every_late_import_names_something_that_exists():
    root = Path(scarbook.ui.__file__).parent
    modules = {
        ".".join(path.relative_to(root).with_suffix("").parts) for path in root.rglob("*.py")
    }
    checked = 0
    for path in root.rglob("*.py"):
        for module, name in re.findall(r'"([a-z_.]+):(\w+)"', path.read_text(encoding="utf-8")):
            if module != "module":  # The example in the docstrings.
                beside = f"{path.parent.name}.{module}"
                found = import_module(f"scarbook.ui.{beside if beside in modules else module}")
                assert hasattr(found, name), f"{path.name} names {module}:{name}"
                checked += 1
    assert checked > 80
