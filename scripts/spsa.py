#!/usr/bin/env python3
"""Tune the search's parameters by SPSA, in games that fastchess plays.

    go build -tags tune -o tabiya-tune .
    scripts/spsa.py ./tabiya-tune state.json ReverseFutilityMargin FutilityBase

Each round moves every named parameter a step up or down at random, plays that
engine against its mirror image, and goes a little way towards the winner. The
steps and the rate shrink as OpenBench's do, to those that `spsa` prints. The
state is saved after each round: run the same command again to go on.

Those steps suit a run of 100,000 games or more. A shorter one needs a larger
--step, or the two sides differ too little for its games to tell them apart,
and a larger --rate, or the values hardly move.
"""

import argparse
import json
import random
import re
import subprocess
import sys
import tempfile
from concurrent.futures import FIRST_COMPLETED, Future, ThreadPoolExecutor, wait
from pathlib import Path
from typing import NamedTuple, TypedDict

# Spall's exponents for the rate and the step, and the share of the run for which
# the rate is held back.
RATE_DECAY, STEP_DECAY, STABILITY = 0.602, 0.101, 0.1
OPENINGS = Path(__file__).parent.parent / "testdata" / "openings.epd"


class Parameter(NamedTuple):
    default: float
    least: float
    most: float
    final_step: float
    final_rate: float

    def clamp(self, value: float) -> float:
        return max(self.least, min(value, self.most))

    def step(self, pair: int, pairs: int) -> float:
        return float(self.final_step * (pairs / pair) ** STEP_DECAY)

    def gain(self, pair: int, pairs: int) -> float:
        """How far one more win than losses moves the value."""
        slowing = ((1 + STABILITY) * pairs / (STABILITY * pairs + pair)) ** RATE_DECAY
        return float(self.final_rate * self.final_step**2 * slowing / self.step(pair, pairs))


Values = dict[str, float]


class State(TypedDict):
    pairs: int
    values: Values


def read_parameters(engine: str, names: list[str], step: float, rate: float) -> dict[str, Parameter]:
    listing = subprocess.run([engine, "spsa"], capture_output=True, text=True, check=False).stdout
    rows = [line.split(", ") for line in listing.splitlines()]
    known = {row[0]: Parameter(*map(float, row[2:])) for row in rows if row[1:2] == ["int"]}
    if unknown := [name for name in names if name not in known]:
        sys.exit(f"{engine} has no parameter {', '.join(unknown)}; is it built with -tags tune?")
    chosen = {name: known[name] for name in names}
    return {name: p._replace(final_step=step * p.final_step, final_rate=rate * p.final_rate) for name, p in chosen.items()}


def read_state(path: Path, parameters: dict[str, Parameter]) -> State:
    if not path.exists():
        return State(pairs=0, values={name: p.default for name, p in parameters.items()})
    state: State = json.loads(path.read_bytes())
    if state["values"].keys() != parameters.keys():
        sys.exit(f"{path} is a run over other parameters: {' '.join(state['values'])}")
    return state


def play(args: argparse.Namespace, sides: list[dict[str, int]]) -> int:
    """Return the first side's wins less its losses."""
    command = ["fastchess"]
    for name, options in zip(["plus", "minus"], sides, strict=True):
        command += ["-engine", f"cmd={args.engine}", f"name={name}", *(f"option.{k}={v}" for k, v in options.items())]
    # In fastchess 1.4, -each reaches only the engines before it.
    command += ["-each", args.limit, "option.Hash=16", "option.OwnBook=false"]
    # At a very short clock, a forfeit or a reserve would say nothing about the parameters.
    command += ["timemargin=1000", "option.Move Overhead=0"]
    command += ["-openings", f"file={args.openings}", "format=epd", "order=random"]
    command += ["-rounds", str(args.batch), "-repeat"]
    command += ["-draw", "movenumber=34", "movecount=6", "score=8", "-resign", "movecount=3", "score=400", "twosided=true"]
    with tempfile.TemporaryDirectory() as scratch:
        run = subprocess.run([*command, "-config", f"outname={scratch}/state"], capture_output=True, text=True, check=False)
    results = re.findall(rf"Games: {2 * args.batch}, Wins: (\d+), Losses: (\d+)", run.stdout)
    if not results:
        sys.exit(f"fastchess did not finish its games:\n{run.stdout}{run.stderr}")
    return int(results[-1][0]) - int(results[-1][1])


def play_round(args: argparse.Namespace, parameters: dict[str, Parameter], pair: int, values: Values) -> Values:
    """Return how far to move each value."""
    pairs = args.games // 2
    signs = {name: random.choice([-1, 1]) for name in parameters}

    def shifted(side: int) -> dict[str, int]:
        # Rounding at random keeps the mean of a small integer where it belongs.
        return {
            name: int(p.clamp((values[name] + side * signs[name] * p.step(pair, pairs) + random.random()) // 1))
            for name, p in parameters.items()
        }

    lead = play(args, [shifted(1), shifted(-1)])
    return {name: lead * signs[name] * p.gain(pair, pairs) for name, p in parameters.items()}


def write_state(path: Path, state: State) -> None:
    draft = path.with_name(path.name + ".new")
    draft.write_text(json.dumps(state, indent=1))
    draft.replace(path)


def tune(args: argparse.Namespace, parameters: dict[str, Parameter], state: State) -> None:
    """Play a round on each core, so that none waits for another's longest game."""
    values = state["values"]
    rounds: set[Future[Values]] = set()
    with ThreadPoolExecutor(args.concurrency) as pool:
        while state["pairs"] < args.games // 2:
            while len(rounds) < args.concurrency and state["pairs"] + len(rounds) * args.batch < args.games // 2:
                rounds.add(pool.submit(play_round, args, parameters, state["pairs"] + 1, values.copy()))
            finished, rounds = wait(rounds, return_when=FIRST_COMPLETED)
            for result in finished:
                for name, change in result.result().items():
                    values[name] = parameters[name].clamp(values[name] + change)
                state["pairs"] += args.batch
            write_state(args.state, state)
            print(f"{2 * state['pairs']} of {args.games} games", file=sys.stderr)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("engine", help="a build with the tag tune")
    parser.add_argument("state", type=Path, help="the file that keeps the run")
    parser.add_argument("names", nargs="+", metavar="parameter")
    parser.add_argument("--games", type=int, default=20_000, help="in the whole run (%(default)s)")
    parser.add_argument("--limit", default="tc=1+0.01", help="fastchess's tc= or nodes= (%(default)s)")
    parser.add_argument("--openings", type=Path, default=OPENINGS, help="an EPD file")
    parser.add_argument("--batch", type=int, default=8, help="pairs of games in a round (%(default)s)")
    parser.add_argument("--concurrency", type=int, default=2, help="games at a time (%(default)s)")
    parser.add_argument("--step", type=float, default=1, help="a factor for every step (%(default)s)")
    parser.add_argument("--rate", type=float, default=1, help="a factor for the learning rate (%(default)s)")
    args = parser.parse_args()
    if not (args.step > 0 and args.rate > 0):
        parser.error("--step and --rate must be above 0")
    if min(args.batch, args.concurrency) < 1:
        parser.error("--batch and --concurrency must be at least 1")

    try:
        parameters = read_parameters(args.engine, args.names, args.step, args.rate)
        state = read_state(args.state, parameters)
        tune(args, parameters, state)
    except OSError as error:
        sys.exit(str(error))
    except json.JSONDecodeError as error:
        sys.exit(f"{args.state} is not the state of a run: {error}")
    for name, value in state["values"].items():
        print(f"{name} {parameters[name].default:g} -> {round(value)}")


if __name__ == "__main__":
    main()
