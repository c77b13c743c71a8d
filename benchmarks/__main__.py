"""`python -m benchmarks [PART ...]` prints the tables of docs/performance.md."""

import sys

from benchmarks import extremes, library, memory, neighbours, single, site, throughput
from benchmarks.matches import installed, moving, storage, watching, webhooks

PARTS = {
    "throughput": throughput.measure,
    "neighbours": neighbours.measure,
    "matches": moving.measure_moves,
    "installed": installed.measure,
    "waiting": moving.measure_waiting,
    "watching": watching.measure,
    "storage": storage.measure,
    "webhooks": webhooks.measure,
    "library": library.measure,
    "single": single.measure,
    "extremes": extremes.measure,
    "memory": memory.measure,
    "site": site.measure,
}

if unknown := set(sys.argv[1:]) - set(PARTS):
    sys.exit(f"Unknown: {', '.join(unknown)}. The parts are {', '.join(PARTS)}.")
for name in sys.argv[1:] or PARTS:
    PARTS[name]()
