"""`python openapi/mend.py MENDS OUT` corrects lines of a client that OpenAPI Generator wrote.

It is for faults that no option avoids, and whose template is too long to keep a copy of.
"""

import sys
import tomllib
from pathlib import Path


def mend(mends: Path, client: Path) -> None:
    written = (client / ".openapi-generator" / "FILES").read_text("utf-8").splitlines()
    for each in tomllib.loads(mends.read_text("utf-8"))["mend"]:
        for file in (client / name for name in written if Path(name).match(each["files"])):
            file.write_bytes(file.read_bytes().replace(each["old"].encode(), each["new"].encode()))


if __name__ == "__main__":
    mend(*map(Path, sys.argv[1:]))
