"""Times the solver beside other solvers, on one thread with no book, and then on two threads.

A peer is a command that reads a position a line on stdin, and prints `moves score` for each.
"""

import argparse
import shlex
import statistics
from pathlib import Path

from measure import release_build, run

SETS = {"Test_L2_R2": 1000, "Test_L1_R1": 1000, "Test_L1_R2": 200, "Test_L1_R3": 20}


def cpu_seconds(command: list[str], answers: list[str]) -> float:
    positions = "".join(f"{line.split()[0]}\n" for line in answers)
    result = run(command, positions.encode())
    printed = [" ".join(line.split()[:2]) for line in result.stdout.splitlines()]
    if printed != answers:
        raise SystemExit(f"{shlex.join(command)} gave wrong scores")
    return result.cpu_seconds


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path, help="the folder of Pascal Pons's test sets")
    parser.add_argument("peers", nargs="+", help="each peer's command, in quotes")
    arguments = parser.parse_args()
    solve = [release_build(), "connect4", "solve", "--no-book", "--threads"]

    for name, count in SETS.items():
        answers = (arguments.folder / name).read_text().splitlines()[:count]
        ours = cpu_seconds([*solve, "1"], answers)
        peers = [cpu_seconds(shlex.split(peer), answers) for peer in arguments.peers]
        theirs = ", ".join(f"{seconds:.2f}" for seconds in peers)
        print(
            f"{name}, {count}: {ours:.2f} s against {theirs}: {ours / min(peers):.2f}", flush=True
        )

    rounds = [[run([*solve, threads], b"-\n").wall_seconds for threads in "12"] for _ in range(3)]
    one, two = (statistics.median(times) for times in zip(*rounds))
    print(
        f"the empty board: {one:.1f} s on one thread, {two:.1f} s on two: {one / two:.2f} times as fast"
    )


if __name__ == "__main__":
    main()
