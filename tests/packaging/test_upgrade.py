import shutil
import subprocess

import pytest

import release_1
from upgrade import includes

EXPORTED = {"name": "Aldith", "gear": [{"name": "Rope", "uses": 2}]}


def test_a_later_format_may_add_keys_at_any_depth():
    later = {"name": "Aldith", "traits": [], "gear": [{"name": "Rope", "uses": 2, "magic": 0}]}
    assert includes(later, EXPORTED)


@pytest.mark.parametrize(
    "gear",
    [[], [{"name": "Rope"}], [{"name": "Rope", "uses": 1}], EXPORTED["gear"] * 2, None],
    ids=["lost", "lost a key", "changed", "doubled", "emptied"],
)
def test_any_other_difference_fails_the_upgrade(gear):
    assert not includes(EXPORTED | {"gear": gear}, EXPORTED)


@pytest.mark.skipif(not shutil.which("git"), reason="Needs git")
def test_a_clone_without_release_1_is_told_how_to_get_it(tmp_path):
    subprocess.run(["git", "init", "--quiet", tmp_path], check=True)
    with pytest.raises(SystemExit, match=r"0e645a5.*git fetch --unshallow"):
        release_1.export(tmp_path, repository=tmp_path)
