"""Plays puzzles by their hints alone, and prints how many need no reveal and the slowest hint."""

import argparse
import os
import re
import subprocess
import time
from pathlib import Path

from measure import release_build

PROMPTS = (b"and a digit: ", b"(y/n): ")
SINGLE = re.compile(r"([a-i][1-9]) can (?:only )?be ([1-9])\.")


def play(program: str, puzzle: str) -> tuple[bool, bool, float]:
    """Returns whether the hints finish it, whether any used a net, and the longest wait."""
    command = [program, "sudoku", "-", "--narrate"]
    with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE) as game:

        def answer_to(line: str) -> str:
            assert game.stdin and game.stdout
            os.write(game.stdin.fileno(), f"{line}\n".encode())
            text = b""
            while not text.endswith(PROMPTS):
                more = os.read(game.stdout.fileno(), 65536)
                assert more, text
                text += more
            return " ".join(text.decode().split())

        answer_to(puzzle)
        has_net, slowest = False, 0.0
        for _ in range(puzzle.count(".")):
            started = time.monotonic()
            hint = answer_to("hint")
            slowest = max(slowest, time.monotonic() - started)
            if "reveal" in hint:
                return False, has_net, slowest
            has_net = has_net or "forcing net" in hint
            last = answer_to(" ".join(SINGLE.findall(hint)[-1]))
        assert "You win!" in last
        return True, has_net, slowest


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("puzzles", type=Path, help="a puzzle a line, with . for an empty square")
    lines = parser.parse_args().puzzles.read_text().splitlines()
    program = release_build()
    games = [play(program, line) for line in lines if line and not line.startswith("#")]
    print(f"finished: {sum(game[0] for game in games)} of {len(games)}")
    print(f"with no net: {sum(game[0] and not game[1] for game in games)}")
    print(f"slowest hint: {max(game[2] for game in games):.3f} s")


if __name__ == "__main__":
    main()
