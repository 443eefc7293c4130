import shutil
import subprocess
import sys

import pytest

from product import ROOT, write

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="The scripts' Linux branches")

AS_ROOT = {"id": "echo 0"}
WITHOUT_SUDO = {"id": "echo 1000", "sudo": "exit 1"}


@pytest.fixture
def script(tmp_path):
    """Runs a copy of a script on a pretend Debian, which lacks the packages named."""
    shutil.copytree(ROOT / "scripts", tmp_path / "scripts")

    def run(name, *arguments, lacks="nothing", user=AS_ROOT, **env):
        tools = user | {
            "dpkg-query": f"grep -oE '(lib|fonts-|poppler-)[a-z0-9.-]+' {ROOT}/scripts/setup"
            f" | grep -vx {lacks} | sed 's/^/installed renamed /'",
            "apt-get": f'echo "$*" >> {tmp_path}/apt.log',
            "uv": 'echo "uv $*"',
        }
        for tool, body in tools.items():
            write(tmp_path / "bin" / tool, f"#!/bin/sh\n{body}\n").chmod(0o755)
        env["PATH"] = f"{tmp_path}/bin:/usr/bin:/bin"
        command = [tmp_path / "scripts" / name, *arguments]
        return subprocess.run(command, env=env, input="", capture_output=True, encoding="utf-8")

    return run


def test_with_no_display_run_says_so_in_one_line(script):
    done = script("run", lacks="libegl1")
    (line,) = done.stderr.splitlines()
    assert done.returncode == 1
    assert "no display" in line


def test_a_subcommand_needs_no_display_and_a_ready_system_no_installs(script, tmp_path):
    done = script("run", "list")
    assert done.stdout.endswith("scarbook list\n")
    assert not (tmp_path / "apt.log").exists()


def test_only_what_is_missing_is_installed_and_it_is_named(script, tmp_path):
    done = script("run", lacks="libxcb-cursor0", DISPLAY=":0")
    assert done.stderr == "Installing system packages: libxcb-cursor0\n"
    assert (tmp_path / "apt.log").read_text("utf-8").endswith("recommends libxcb-cursor0\n")
    assert done.stdout.endswith("scarbook\n")


def test_where_it_may_not_install_it_prints_the_command(script, tmp_path):
    done = script("test", lacks="libegl1", user=WITHOUT_SUDO)
    assert done.returncode == 1
    assert done.stderr.endswith("  sudo apt-get install libegl1\n")
    assert not (tmp_path / "apt.log").exists()


def test_one_command_builds_the_installer(script):
    assert script("build").stdout.endswith("uv run --frozen packaging/build.py\n")


def test_the_build_finds_a_uv_that_is_not_on_the_path():
    command = [sys.executable, "-c", "import freeze; print(freeze.UV)"]
    done = subprocess.check_output(command, cwd=ROOT / "packaging", env={"UV": "/opt/uv"})
    assert done == b"/opt/uv\n"
