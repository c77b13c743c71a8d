"""`python -m openapi.compatibility OLD NEW` lists the breaks, and fails if there is one."""

import json
import sys
from pathlib import Path

from .operations import breaks

old, new = (json.loads(Path(name).read_bytes()) for name in sys.argv[1:])
sys.exit("\n".join(breaks(old, new)) or 0)
