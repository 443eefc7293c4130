import os
import shutil
import subprocess
import sys
from pathlib import Path
from zipfile import ZipFile

import pytest

from scarbook import VERSION

ROOT = Path(__file__).parents[2]
PLACES = {"desktop/scarbook": "scarbook", "resources": "scarbook/resources"}


def python(code, *arguments, **options):
    done = subprocess.run(
        [sys.executable, "-c", code, *arguments], input=b"", capture_output=True, **options
    )
    assert done.returncode == 0, done.stderr.decode(errors="replace")
    return done.stdout.decode(errors="replace")


@pytest.fixture(scope="module")
def installed(tmp_path_factory):
    """The wheel, built from a copy of the sources and unpacked away from them."""
    sources, site = tmp_path_factory.mktemp("sources"), tmp_path_factory.mktemp("site")
    for folder in PLACES:
        shutil.copytree(ROOT / folder, sources / folder, ignore=shutil.ignore_patterns("*.pyc"))
    for file in ("pyproject.toml", "README.md", "LICENSE"):
        shutil.copy(ROOT / file, sources)
    python("from setuptools.build_meta import build_wheel; build_wheel('dist')", cwd=sources)
    with ZipFile(sources / f"dist/scarbook-{VERSION}-py3-none-any.whl") as wheel:
        wheel.extractall(site)
    return site


def test_the_wheel_holds_every_module_and_resource(installed):
    wanted = [
        Path(place, file.relative_to(ROOT / folder))
        for folder, place in PLACES.items()
        for file in (ROOT / folder).rglob("*")
        if file.is_file() and "__pycache__" not in file.parts
    ]
    assert Path("scarbook/resources/samples/nerve.scarbook") in wanted
    assert [file for file in wanted if not (installed / file).is_file()] == []


def test_the_wheel_s_command_passes_its_self_test_outside_the_checkout(installed, tmp_path):
    code = """
import sys
from importlib.metadata import distributions
from pathlib import Path

(wheel,) = distributions(name="scarbook", path=[sys.argv[1]])
assert wheel.entry_points["scarbook"].load()(["self-test"]) == 0

for name, module in sys.modules.copy().items():
    if name.startswith("scarbook"):
        assert Path(module.__file__).is_relative_to(sys.argv[1]), module
print("all from the wheel")
"""
    printed = python(code, installed, cwd=tmp_path, env=os.environ | {"PYTHONPATH": str(installed)})
    assert "all from the wheel" in printed
