"""Runs under Pyodide, and writes bytecode.zip with each module that a start imports.

A browser would otherwise compile them at every start, which takes longer than all the rest.
"""

import py_compile
import sys
from importlib import import_module
from importlib.abc import InspectLoader
from pathlib import Path
from typing import cast
from zipfile import ZipFile

import_module("referee.api.in_browser")

source, compiled = Path("module.py"), Path("module.pyc")
with ZipFile("bytecode.zip", "w") as archive:
    specs = (getattr(module, "__spec__", None) for module in list(sys.modules.values()))
    for spec in {each.name: each for each in specs if each}.values():
        if not (spec.origin or "").endswith(".py"):
            continue
        is_package = spec.submodule_search_locations is not None
        path = spec.name.replace(".", "/") + ("/__init__.py" if is_package else ".py")
        source.write_text(cast(InspectLoader, spec.loader).get_source(spec.name) or "", "utf-8")
        undated = py_compile.PycInvalidationMode.UNCHECKED_HASH
        py_compile.compile(str(source), str(compiled), path, True, invalidation_mode=undated)
        archive.write(compiled, f"{path}c")
