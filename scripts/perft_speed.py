#!/usr/bin/env python3
"""Compare the speed of `go perft` in two UCI engines, on one thread.

    scripts/perft_speed.py ./tabiya stockfish

Speeds are by processor time, less what the engine takes to start, and not
by the wall clock. A wrong count ends the script with status 1.
"""

import argparse
import math
import re
import resource
import subprocess
import sys
from typing import NamedTuple


class Case(NamedTuple):
    name: str
    fen: str
    depth: int
    leaves: int


# The Chess Programming Wiki's six positions, with its counts.
CASES = [
    Case("start", "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq -", 6, 119_060_324),
    Case("Kiwipete", "r3k2r/p1ppqpb1/bn2pnp1/3PN3/1p2P3/2N2Q1p/PPPBBPPP/R3K2R w KQkq -", 5, 193_690_690),
    Case("position 3", "8/2p5/3p4/KP5r/1R3p1k/8/4P1P1/8 w - -", 7, 178_633_661),
    Case("position 4", "r3k2r/Pppp1ppp/1b3nbN/nP6/BBP1P3/q4N2/Pp1P2PP/R2Q1RK1 w kq -", 6, 706_045_033),
    Case("position 5", "rnbq1k1r/pp1Pbppp/2p5/8/2B5/8/PPP1NnPP/RNBQK2R w KQ -", 5, 89_941_194),
    Case("position 6", "r4rk1/1pp1qppp/p1np1n2/2b1p1B1/2B1P1b1/P1NP1N2/1PP1QPPP/R4RK1 w - -", 5, 164_075_551),
]
START_UP = CASES[0]._replace(depth=1, leaves=20)


def children_seconds() -> float:
    usage = resource.getrusage(resource.RUSAGE_CHILDREN)
    return usage.ru_utime + usage.ru_stime


def seconds_for(engine: str, case: Case) -> float:
    """Run an engine for one count, and return the processor time that it took."""
    commands = f"position fen {case.fen} 0 1\ngo perft {case.depth}\nquit\n"
    before = children_seconds()
    try:
        output = subprocess.run([engine], input=commands, capture_output=True, text=True, check=True).stdout
    except (OSError, subprocess.CalledProcessError) as error:
        sys.exit(f"cannot run {engine}: {error}")
    totals = re.findall(r"^Nodes searched: (\d+)", output, re.MULTILINE)
    if totals != [str(case.leaves)]:
        counted = " and ".join(totals) or "nothing"
        sys.exit(f"{case.name}, depth {case.depth}: {engine} counts {counted}, not {case.leaves}")
    return children_seconds() - before


def best_seconds(engines: list[str], case: Case, runs: int) -> list[float]:
    """Return each engine's shortest time. They take turns, to meet the same conditions."""
    rounds = [[seconds_for(engine, case) for engine in engines] for _ in range(runs)]
    return [min(times) for times in zip(*rounds, strict=True)]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("engine")
    parser.add_argument("peer")
    parser.add_argument("--runs", type=int, default=3, help="take the best of so many (default 3)")
    args = parser.parse_args()
    if args.runs < 1:
        parser.error("--runs must be 1 or more")

    engines = [args.engine, args.peer]
    start_ups = best_seconds(engines, START_UP, 5)
    print(f"{'M leaves/s':12}{'engine':>8}{'peer':>8}{'ratio':>8}")
    ratios = []
    for case in CASES:
        times = best_seconds(engines, case, args.runs)
        ours, theirs = (case.leaves / 1e6 / (time - start_up) for time, start_up in zip(times, start_ups, strict=True))
        ratios.append(ours / theirs)
        print(f"{case.name:12}{ours:8.0f}{theirs:8.0f}{ours / theirs:8.1f}", flush=True)
    print(f"{'geometric mean':28}{math.prod(ratios) ** (1 / len(ratios)):8.1f}")


if __name__ == "__main__":
    main()
