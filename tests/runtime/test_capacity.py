"""The default number of workers, on folders that are laid out as Linux lays out its cgroups."""

from functools import partial

import pytest

from referee.runtime.capacity import default_workers
from referee.service import settings

MB = 2**20
NO_LIMIT_IN_V1 = 9223372036854771712
DISK = "22 1 8:1 / / rw,relatime shared:1 - ext4 /dev/sda1 rw\n"


def write(root, files):
    for name, content in files.items():
        (root / name).parent.mkdir(parents=True, exist_ok=True)
        (root / name).write_text(f"{content}\n")
    return root


def v2(root, files, own="/", mounted="/"):
    mount = f"30 22 0:26 {mounted} /sys/fs/cgroup ro,nosuid shared:4 - cgroup2 cgroup rw,nsdelegate"
    write(root / "sys/fs/cgroup", files)
    return write(root, {"proc/self/cgroup": f"0::{own}", "proc/self/mountinfo": DISK + mount})


def v1(root, files, own="/docker/abc", mounted="/docker/abc"):
    """Beside an empty v2, as systemd mounts them."""
    mounts = [
        f"31 22 0:27 {mounted} /sys/fs/cgroup/{name} ro master:9 - cgroup cgroup rw,{name}"
        for name in ("cpuset", "cpu,cpuacct", "memory")
    ]
    mounts.append("32 22 0:28 / /sys/fs/cgroup/unified rw - cgroup2 cgroup2 rw")
    groups = f"5:memory:{own}\n4:cpu,cpuacct:{own}\n3:cpuset:/\n1:name=systemd:/other\n0::/other"
    write(root / "sys/fs/cgroup", files)
    return write(
        root, {"proc/self/cgroup": groups, "proc/self/mountinfo": DISK + "\n".join(mounts)}
    )


@pytest.mark.parametrize(
    ("limit", "workers"),
    [(64 * MB, 1), (256 * MB, 1), (512 * 10**6, 2), (512 * MB, 2), (1024 * MB, 5), (4096 * MB, 8)],
)
def test_the_workers_fit_the_memory(tmp_path, limit, workers):
    roots = [
        v2(tmp_path / "max", {"memory.max": limit, "memory.high": "max"}),
        v2(tmp_path / "high", {"memory.max": "max", "memory.high": limit}),
        v1(tmp_path / "v1", {"memory/memory.limit_in_bytes": limit}),
        write(tmp_path / "machine", {"proc/meminfo": f"MemTotal:   {limit // 1024} kB"}),
    ]
    assert [default_workers(8, root) for root in roots] == [workers] * 4


@pytest.mark.parametrize(("quota", "workers"), [(5_000, 1), (75_000, 2), (150_000, 3), (10**6, 6)])
def test_the_workers_fit_the_share_of_the_cores(tmp_path, quota, workers):
    old = {"cpu,cpuacct/cpu.cfs_quota_us": quota, "cpu,cpuacct/cpu.cfs_period_us": 50_000}
    roots = [v2(tmp_path / "v2", {"cpu.max": f"{quota} 50000"}), v1(tmp_path / "v1", old)]
    assert [default_workers(6, root) for root in roots] == [workers] * 2


@pytest.mark.parametrize(("cores", "workers"), [(1, 1), (3, 3), (64, 8)])
def test_without_a_limit_that_can_be_read_the_cores_decide(tmp_path, cores, workers):
    old = {
        "memory/memory.limit_in_bytes": NO_LIMIT_IN_V1,
        "cpu,cpuacct/cpu.cfs_quota_us": -1,
        "cpu,cpuacct/cpu.cfs_period_us": 100_000,
    }
    roots = [
        tmp_path / "not-linux",
        v2(tmp_path / "v2", {"cpu.max": "max 100000", "memory.max": "max"}),
        v1(tmp_path / "v1", old),
        v2(tmp_path / "junk", {"cpu.max": "1 0", "memory.max": "é", "memory.high/folder": ""}),
        v2(tmp_path / "outside", {"../other/memory.max": MB}, own="/../other"),
    ]
    assert [default_workers(cores, root) for root in roots] == [workers] * 5


@pytest.mark.parametrize("tightest", ["", "pods/", "pods/one/"])
def test_the_tightest_of_nested_cgroups_holds_and_no_neighbours(tmp_path, tightest):
    limits = {"": 4096, "pods/": 4096, "pods/one/": 4096, "pods/two/": 1, tightest: 512}
    new = {f"{group}memory.max": size * MB for group, size in limits.items()}
    old = {f"memory/{group}memory.limit_in_bytes": size * MB for group, size in limits.items()}
    roots = [
        v2(tmp_path / "v2", new, own="/pods/one"),
        v2(tmp_path / "part", new, own="/a b/pods/one", mounted=r"/a\040b"),
        v1(tmp_path / "v1", old, own="/docker/abc/pods/one"),
        v2(tmp_path / "cpu", {f"{tightest}cpu.max": "200000 100000"}, own="/pods/one"),
    ]
    assert [default_workers(8, root) for root in roots] == [2] * 4


def test_v1_tells_of_a_limit_above_what_is_mounted(tmp_path):
    files = {
        "memory/memory.limit_in_bytes": NO_LIMIT_IN_V1,
        "memory/memory.stat": f"cache 0\nhierarchical_memory_limit {512 * MB}\ntotal_cache 0",
    }
    assert default_workers(8, v1(tmp_path, files)) == 2


def test_it_is_the_default_of_the_setting(tmp_path, monkeypatch):
    root = v2(tmp_path, {"memory.max": 1024 * MB})
    monkeypatch.setattr(settings, "visible_cores", lambda: 8)
    monkeypatch.setattr(settings, "default_workers", partial(default_workers, root=root))
    assert settings.Settings.read({}).workers == 5
    assert settings.Settings.read({"WEB_CONCURRENCY": "12"}).workers == 12
