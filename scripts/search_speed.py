#!/usr/bin/env python3
"""Compare the nodes that UCI engines search in a second, on one thread.

    scripts/search_speed.py ./tabiya stockfish ./older-tabiya

They take turns on each position of `bench`, with Hash 16 and a new game. The figures
are geometric means of the speeds that they report, so leave the machine idle.
"""

import argparse
import math
import re
import statistics
import subprocess
import sys
from pathlib import Path

POSITIONS = Path(__file__).parent.parent / "internal" / "bench" / "positions.fen"


class Engine:
    def __init__(self, program: str) -> None:
        self.program = program
        try:
            self.process = subprocess.Popen([program], stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True)
        except OSError as error:
            sys.exit(f"cannot run {program}: {error}")
        self.ask("uci", "uciok")
        self.ask("setoption name Hash value 16\nsetoption name OwnBook value false\nisready", "readyok")

    def ask(self, commands: str, last: str) -> str:
        """Return what the engine prints, up to the line that starts with last."""
        assert self.process.stdin and self.process.stdout
        print(commands, file=self.process.stdin, flush=True)
        lines = []
        for line in self.process.stdout:
            lines.append(line)
            if line.startswith(last):
                return "".join(lines)
        sys.exit(f"{self.program} ended without saying {last}")

    def log_speed(self, fen: str, nodes: int) -> float:
        self.ask(f"ucinewgame\nposition fen {fen}\nisready", "readyok")
        speeds = re.findall(r"\bnps ([1-9]\d*)", self.ask(f"go nodes {nodes}", "bestmove"))
        if not speeds:
            sys.exit(f"{self.program} reports no speed for {fen}")
        return math.log(int(speeds[-1]))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("engine")
    parser.add_argument("peers", nargs="*")
    parser.add_argument("--nodes", type=int, default=500_000, help="for each search (default 500000)")
    args = parser.parse_args()

    engines = [Engine(program) for program in [args.engine, *args.peers]]
    rounds = [[engine.log_speed(fen, args.nodes) for engine in engines] for fen in POSITIONS.read_text().splitlines()]
    for i, engine in enumerate(engines):
        engine.process.communicate("quit\n")
        speed = math.exp(statistics.mean(speeds[i] for speeds in rounds))
        leads = [speeds[0] - speeds[i] for speeds in rounds]
        ratio, error = math.exp(statistics.mean(leads)), 2 * statistics.stdev(leads) / math.sqrt(len(leads))
        beside = f"; the first has {ratio:.2f} +- {ratio * error:.2f} times that" if i else ""
        print(f"{Path(engine.program).name:20}{speed / 1e6:5.2f} million nodes a second{beside}")


if __name__ == "__main__":
    main()
