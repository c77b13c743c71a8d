"""How many workers fit. A container sees all of its host's cores and memory, but may not use them.

Linux keeps a container's limits in its cgroup, and each cgroup above that one limits it too.
"""

import math
import os
import re
from collections.abc import Iterator
from pathlib import Path, PurePosixPath

_MOST_WORKERS = 8
_MASTER_BYTES = 70_000_000
_WORKER_BYTES = 200_000_000  # Under load, with its pool.

# A line of mountinfo: the cgroup that is mounted, where, the version, and the controllers of v1.
_MOUNT = re.compile(r"^\S+ \S+ \S+ (\S+) (\S+) .* - (cgroup2?) \S* (\S+)$", re.MULTILINE)
_MEMBERSHIP = re.compile(r"^\d+:([^:\n]*):(/.*)$", re.MULTILINE)


def visible_cores() -> int:
    if hasattr(os, "sched_getaffinity"):
        return len(os.sched_getaffinity(0))
    return os.cpu_count() or 1


def usable_cores() -> int:
    return min([visible_cores(), *_core_limits(Path("/"))])


def default_workers(cores: int, root: Path = Path("/")) -> int:
    """One for each core that may be used, as far as the memory goes. `root` has `proc`."""
    by_memory = ((limit - _MASTER_BYTES) // _WORKER_BYTES for limit in _memory_limits(root))
    return max(1, min(_MOST_WORKERS, cores, *_core_limits(root), *by_memory))


def _core_limits(root: Path) -> Iterator[int]:
    for folder in _cgroups(root, "cpu"):
        v1 = f"{_read(folder / 'cpu.cfs_quota_us')} {_read(folder / 'cpu.cfs_period_us')}"
        # No limit is written `max` or -1.
        if share := re.fullmatch(r"(\d+) ([1-9]\d*)", _read(folder / "cpu.max") or v1):
            yield math.ceil(int(share[1]) / int(share[2]))


def _memory_limits(root: Path) -> Iterator[int]:
    if total := re.search(r"MemTotal: +(\d+) kB", _read(root / "proc/meminfo")):
        yield int(total[1]) * 1024
    for folder in _cgroups(root, "memory"):
        for name in ("memory.max", "memory.high", "memory.limit_in_bytes"):
            if (limit := _read(folder / name)).isdecimal():
                yield int(limit)
        # v1 also tells of the cgroups above, which a container cannot see.
        if above := re.search(r"hierarchical_memory_limit (\d+)", _read(folder / "memory.stat")):
            yield int(above[1])


def _cgroups(root: Path, controller: str) -> Iterator[Path]:
    """The folders of this process's cgroup and of those above it, in v2 and in v1."""
    own = {
        name: PurePosixPath(path)
        for names, path in _MEMBERSHIP.findall(_read(root / "proc/self/cgroup"))
        for name in names.split(",")  # v2 names no controller.
    }
    for mounted, at, version, controllers in _MOUNT.findall(_read(root / "proc/self/mountinfo")):
        if version == "cgroup" and controller not in controllers.split(","):
            continue
        top = root / _unescaped(at).lstrip("/")
        yield top
        path, mounted = own.get(controller if version == "cgroup" else ""), _unescaped(mounted)
        if path and path.is_relative_to(mounted) and ".." not in path.parts:
            below = path.relative_to(mounted).parts
            yield from (top.joinpath(*below[: depth + 1]) for depth in range(len(below)))


def _unescaped(path: str) -> str:
    """mountinfo writes a space or a backslash in octal."""
    return re.sub(r"\\([0-7]{3})", lambda code: chr(int(code[1], 8)), path)


def _read(file: Path) -> str:
    """A file that is missing or barred sets no limit."""
    try:
        return os.fsdecode(file.read_bytes()).strip()
    except OSError:
        return ""
