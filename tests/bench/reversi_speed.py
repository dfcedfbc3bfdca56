"""Times `reversi solve` on problems 40 to 49 beside another solver, and on two threads."""

import argparse
import shlex
import statistics
import tempfile
from pathlib import Path

from measure import release_build, run


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("problems", type=Path, help="fforum-40-59.obf")
    parser.add_argument("peer", help="its command, in quotes; a file's name is added at the end")
    parser.add_argument("--rounds", type=int, default=3)
    arguments = parser.parse_args()
    lines = arguments.problems.read_text().splitlines()[:10]
    solve = [release_build(), "reversi", "solve"]
    commands = [solve, shlex.split(arguments.peer), [*solve, "--threads", "2"]]

    with tempfile.NamedTemporaryFile("w", suffix=".obf") as file:
        print(*lines, sep="\n", file=file, flush=True)
        rounds = ([run([*each, file.name]) for each in commands] for _ in range(arguments.rounds))
        ours, theirs, paired = zip(*rounds)
    scores = [int(line.split(";")[1].split(":")[1]) for line in lines]
    if [int(answer.split()[1]) for answer in ours[0].stdout.splitlines()] != scores:
        raise SystemExit("the scores are wrong")
    if any(result.stdout != ours[0].stdout for result in paired):
        raise SystemExit("two threads give other answers")
    if any(result.code for result in theirs):
        raise SystemExit(f"the peer failed: {theirs[0].stderr}")
    mine, peer = (statistics.median(r.cpu_seconds for r in runs) for runs in (ours, theirs))
    print(f"{mine:.2f} s and {ours[0].peak_megabytes:.0f} MB against {peer:.2f}: {mine / peer:.2f}")
    one, two = (statistics.median(r.wall_seconds for r in runs) for runs in (ours, paired))
    print(f"two threads: {two:.2f} s on the clock, {one / two:.2f} times as fast")


if __name__ == "__main__":
    main()
