"""Keeping the modules in one bot's folder apart from those of the same name in another's."""

import sys
from collections import defaultdict
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from types import ModuleType

_kept: defaultdict[Path, dict[str, ModuleType]] = defaultdict(dict)


@contextmanager
def importing_from(folder: Path) -> Iterator[None]:
    """What is imported from `folder` is kept for the next time, and is out of sight until then."""
    own, before = _kept[folder], set(sys.modules)
    sys.path.insert(0, str(folder))
    sys.modules.update(own)
    try:
        yield
    finally:
        sys.path.remove(str(folder))
        new = sys.modules.keys() - before
        tops = {name for name in new if "." not in name and _lies_in(folder, sys.modules[name])}
        own.update({name: sys.modules.pop(name) for name in new if name.partition(".")[0] in tops})


def _lies_in(folder: Path, module: ModuleType) -> bool:
    places = getattr(module, "__path__", None) or [getattr(module, "__file__", None) or ""]
    return any(Path(place).parent == folder for place in places)
