"""Times the solver beside other solvers, and the generator.

A peer is a command that reads a puzzle a line on stdin, and proves that each has one solution.
"""

import argparse
import shlex
from pathlib import Path

from measure import release_build, run

# Each set is repeated, so that starting a process is a small part of its time.
REPEATS = {"17clue-sample": 50, "top1465": 20, "hardest1905-11plus-sample": 4}
GENERATED = 300


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path, help="the folder of the puzzle sets")
    parser.add_argument("peers", nargs="+", help="each peer's command, in quotes")
    arguments = parser.parse_args()
    program = release_build()
    commands = [[program, "sudoku", "solve"], *map(shlex.split, arguments.peers)]

    for name, repeats in REPEATS.items():
        lines = (arguments.folder / f"{name}.txt").read_text().splitlines()
        puzzles = [f"{line}\n" for line in lines if line and not line.startswith("#")] * repeats
        rounds = [
            [run(command, "".join(puzzles).encode()) for command in commands] for _ in range(3)
        ]
        assert all(len(result.stdout.split()) == len(puzzles) for result in rounds[0])
        ours, *peers = (min(result.cpu_seconds for result in runs) for runs in zip(*rounds))
        rates = ", ".join(f"{len(puzzles) / seconds:,.0f}" for seconds in [ours, *peers])
        print(f"{name}: {rates} puzzles a second; time ratio {ours / min(peers):.2f}")

    for level in ("easy", "medium", "hard", "expert", "master"):
        result = run([program, "sudoku", "generate", "--level", level, "--count", str(GENERATED)])
        print(f"{level}: {1000 * result.cpu_seconds / GENERATED:.1f} ms a puzzle")


if __name__ == "__main__":
    main()
