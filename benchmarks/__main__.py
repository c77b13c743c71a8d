"""`python -m benchmarks [PART ...]` prints the tables of docs/performance.md."""

import sys

from benchmarks import extremes, library, matches, memory, neighbours, single, throughput

PARTS = {
    "throughput": throughput.measure,
    "neighbours": neighbours.measure,
    "matches": matches.measure,
    "library": library.measure,
    "single": single.measure,
    "extremes": extremes.measure,
    "memory": memory.measure,
}

if unknown := set(sys.argv[1:]) - set(PARTS):
    sys.exit(f"Unknown: {', '.join(unknown)}. The parts are {', '.join(PARTS)}.")
for name in sys.argv[1:] or PARTS:
    PARTS[name]()
