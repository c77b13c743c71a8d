"""Run Biome on every new file, and tsc on the new source of the pages. `--write` mends the format.

The TypeScript client has its types checked when it is built.
"""

import re
import subprocess
import sys
from pathlib import Path

HERE = Path(__file__).parent
ROOT = HERE.parents[1]
BEFORE_THE_CHECKS = "74e251b"

_PROGRAMS = HERE / "node_modules" / ".bin"
_SCRIPT = re.compile(r"\.[cm]?[jt]s$")
_DIAGNOSTIC = re.compile(r"^(?:(\S+)\(\d+,\d+\): )?error .*\n(?: .*\n)*", re.MULTILINE)


def _run(*command: str | Path) -> subprocess.CompletedProcess[str]:
    return subprocess.run(command, cwd=ROOT, stdout=subprocess.PIPE, text=True, check=False)


def _scripts() -> set[str]:
    listed = _run("git", "ls-files", "--cached", "--others", "--exclude-standard")
    listed.check_returncode()
    names = filter(_SCRIPT.search, listed.stdout.splitlines())
    return {name for name in names if (ROOT / name).exists()}


def _wrongly_exempt(exempt: set[str], scripts: set[str]) -> list[str]:
    """The list can only shrink. A shallow clone cannot tell which files are old."""
    old = _run("git", "ls-tree", "-r", "--name-only", BEFORE_THE_CHECKS).stdout.splitlines()
    allowed = scripts & set(old or scripts)
    return [f"{name} is new or gone: take it off exempt.txt.\n" for name in exempt - allowed]


def _type_errors(exempt: set[str]) -> list[str]:
    """tsc reads the exempt files too, for the types of what new files import from them."""
    tsc = _run(_PROGRAMS / "tsc", "--project", HERE / "tsconfig.json", "--pretty", "false")
    found = list(_DIAGNOSTIC.finditer(tsc.stdout))
    if tsc.returncode and not found:
        return ["tsc has failed.\n"]
    return [each[0] for each in found if each[1] not in exempt]


def main(options: list[str]) -> int:
    scripts, exempt = _scripts(), set((HERE / "exempt.txt").read_text().splitlines())
    biome = ["check", "--error-on-warnings", f"--config-path={HERE}", *options]
    linted = _run(_PROGRAMS / "biome", *biome, *sorted(scripts - exempt))
    faults = [*_wrongly_exempt(exempt, scripts), *_type_errors(exempt)]
    print(linted.stdout, *faults, sep="", end="")
    return 1 if faults else linted.returncode


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
