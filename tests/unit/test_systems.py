"""The build refuses a system that the README does not list. `make systems` holds both against the real packages."""

import pytest
from hatchling.build import get_requires_for_build_wheel
from packaging import tags

from bench.systems import SYSTEMS, accepted_by_build, listed
from hatch_build import ROOT


@pytest.mark.parametrize("system", SYSTEMS, ids=lambda system: system.name)
def test_the_build_accepts_what_the_readme_lists(system):
    assert accepted_by_build(system) == listed(ROOT / "README.md", system)


@pytest.mark.parametrize(
    ("minor", "abi", "platform"),
    [(15, "cp315", "win_amd64"), (14, "cp314t", "win_amd64"), (13, "cp313", "musllinux_1_2_x86_64")],
)
def test_an_installer_is_told_what_works_before_it_resolves_anything(monkeypatch, minor, abi, platform):
    monkeypatch.setattr(tags, "sys_tags", lambda: tags.cpython_tags((3, minor), [abi], [platform]))
    monkeypatch.chdir(ROOT)
    with pytest.raises(SystemExit, match=rf"(?s){abi}-{platform}.*Python 3\.11 to 3\.14.*--python"):
        get_requires_for_build_wheel()
