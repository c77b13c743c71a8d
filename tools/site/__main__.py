"""`python -m tools.site FOLDER` writes the site."""

import shutil
import sys
from pathlib import Path

from referee.api.offline import SERVICE_WORKER
from tools.site.page import site_files
from tools.site.python import python_files


def main(folder: Path) -> None:
    is_earlier_site = (folder / SERVICE_WORKER).is_file() and (folder / "python.json").is_file()
    if folder.exists() and not is_earlier_site and (folder.is_file() or any(folder.iterdir())):
        sys.exit(f"{folder} holds something else. Name a new or an empty folder.")
    files = site_files(python_files())
    for outdated in ("python", "static"):
        shutil.rmtree(folder / outdated, ignore_errors=True)
    for path, content in files.items():
        (folder / path).parent.mkdir(parents=True, exist_ok=True)
        (folder / path).write_bytes(content)
    megabytes = sum(map(len, files.values())) / 1e6
    print(f"{folder} has {len(files)} files, of {megabytes:.1f} MB in all. Serve it over https.")


if __name__ == "__main__":
    if len(sys.argv) != 2:
        sys.exit(__doc__)
    main(Path(sys.argv[1]))
