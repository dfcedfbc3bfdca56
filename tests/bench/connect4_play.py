"""Plays each level against the one below, and finds the slowest reply of `best` and slowest hint."""

import random
import re
import subprocess
import time
from itertools import pairwise

from measure import release_build, run, share

GAMES = 200
PROMPT = re.compile(rb"(move|y/n\)): $")


def match(program: str, weaker: str, stronger: str) -> None:
    wins = 0
    for seed in range(GAMES):
        first, second = (weaker, stronger) if seed % 2 else (stronger, weaker)
        players = ["--player1", first, "--player2", second]
        result = run([program, "connect4", *players, "--seed", str(1000 + seed)])
        wins += f"Player {'XO'[seed % 2]} wins!" in result.stdout
    print(f"{stronger} beats {weaker}: {share(wins, GAMES)}", flush=True)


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
    dice = random.Random(1)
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
                shown, seconds = exchange(game, dice.choice([columns[0], dice.choice(columns)]))
                replies.append(seconds)
    print(f"the slowest of {len(replies)} replies of best: {max(replies):.2f} s")


def slowest_hint(program: str) -> None:
    """Just beyond the book, where proofs are hardest."""
    dice = random.Random(1)
    openings = ["\n".join(dice.choices("1234567", k=5)) for _ in range(20)]
    runs = [run([program, "connect4"], f"{moves}\nhint\n".encode()) for moves in openings]
    print(f"the slowest of {len(runs)} hints: {max(one.wall_seconds for one in runs):.2f} s")


if __name__ == "__main__":
    for levels in pairwise(["easy", "medium", "hard", "best"]):
        match(release_build(), *levels)
    slowest_reply(release_build())
    slowest_hint(release_build())
