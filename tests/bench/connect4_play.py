"""Finds the slowest reply of `best`, and the slowest hint."""

import random
import re
import subprocess
import time

from measure import release_build, run

GAMES = 200
PROMPT = re.compile(rb"(move|y/n\)): $")


def exchange(game: "subprocess.Popen[bytes]", line: str | None) -> tuple[str, float]:
    """Types a line, and returns what appears up to the next prompt and how long that took."""
    assert game.stdin is not None and game.stdout is not None
    started, shown = time.monotonic(), b""
    if line is not None:
        game.stdin.write(f"{line}\n".encode())
    while not PROMPT.search(shown):
        shown += game.stdout.read(4096)
    return shown.decode(), time.monotonic() - started


def slowest_reply(program: str) -> None:
    """The opponent follows a hint for half its moves, which keeps the games long and close."""
    rng = random.Random(1)
    replies: list[float] = []
    for seed in range(GAMES):
        command = [program, "connect4", f"--player{1 + seed % 2}", "best", "--seed", str(seed)]
        with subprocess.Popen(
            command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, bufsize=0
        ) as game:
            shown, _ = exchange(game, None)
            while "Play again" not in shown:
                hint, _ = exchange(game, "hint")
                columns = re.findall(r"column (\d) (?!loses in 1 )", hint) or re.findall(
                    r"\d", hint
                )
                shown, seconds = exchange(game, rng.choice([columns[0], rng.choice(columns)]))
                replies.append(seconds)
    print(f"the slowest of {len(replies)} replies of best: {max(replies):.2f} s")


def slowest_hint(program: str) -> None:
    """Just beyond the book, where proofs are hardest."""
    rng = random.Random(1)
    openings = ["\n".join(rng.choices("1234567", k=5)) for _ in range(20)]
    runs = [run([program, "connect4"], f"{moves}\nhint\n".encode()) for moves in openings]
    print(f"the slowest of {len(runs)} hints: {max(one.wall_seconds for one in runs):.2f} s")


if __name__ == "__main__":
    slowest_reply(release_build())
    slowest_hint(release_build())
