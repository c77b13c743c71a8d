"""What is in the wheel."""

import zipfile
from email import message_from_bytes

import pytest
from packaging.requirements import Requirement


def test_it_has_every_file_of_both_packages_and_no_other(built, wheel):
    clone = built / "referee"
    files = [file for name in ("referee", "schemas") for file in (clone / name).rglob("*")]
    with zipfile.ZipFile(wheel) as archive:
        packed = {name for name in archive.namelist() if ".dist-info/" not in name}
    assert packed == {file.relative_to(clone).as_posix() for file in files if file.is_file()}


@pytest.mark.parametrize(
    ("platform", "server"), [("win32", "waitress"), ("linux", "gunicorn"), ("darwin", "gunicorn")]
)
def test_each_platform_gets_a_server_that_runs_there(wheel, platform, server):
    with zipfile.ZipFile(wheel) as archive:
        [name] = (name for name in archive.namelist() if name.endswith(".dist-info/METADATA"))
        listed = message_from_bytes(archive.read(name)).get_all("Requires-Dist")
    needed = {
        each.name
        for each in map(Requirement, listed)
        if not each.marker or each.marker.evaluate({"sys_platform": platform})
    }
    assert needed & {"gunicorn", "waitress"} == {server}
