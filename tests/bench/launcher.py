"""Start-up cost, cost per piped move, and hostile input under a memory cap. Needs Linux."""

import random
import re
import subprocess
from pathlib import Path

from measure import release_build, run

START_UPS = 1000
WITHIN_1_GB = ["prlimit", f"--as={1 << 30}"]

# A game's arguments, lines that play it and start it again, and how many moves those make.
ROUNDS = {
    "connect4": (b"1\n1\n2\n2\n3\n3\n4\ny\n", 7),
    "maze example": (b"left\n" * 12 + b"y\n", 12),
    "2048 --seed 1": (b"n\n" + b"a\ns\nd\nw\n" * 20 + b"menu\n2048 --seed 1\n", 80),
    "sudoku --seed 1": (b"a1 4\nerase a1\n" * 50, 100),
    "minesweeper --seed 1": (b"e5\n" + b"flag c9\n" * 99 + b"menu\nminesweeper --seed 1\n", 100),
    "battleship --level easy": (
        b"".join(b"a%d\n" % row for row in range(1, 11)) + b"q\ny\n",
        20,
    ),
    "life": (b"\n" * 100 + b"q\ny\n", 100),
    "tetris": (b"1x\n4x\n8x\n" * 4 + b"q\ny\n", 12),
    "reversi --player2 human": (b"e6\nf4\ne3\nf6\ng5\nd6\ne7\nf5\nc5\ny\n", 9),
    "go --player2 human": (
        b"".join(b"c%d\ng%d\n" % (row, row) for row in range(1, 10)) + b"resign\ny\n",
        19,
    ),
}


def start_up(program: str) -> None:
    commands = {"cat": ["cat"], "menu": [program], "connect4": [program, "connect4"]}
    costs = dict.fromkeys(commands, 0.0)
    for _ in range(START_UPS):
        for name, command in commands.items():
            costs[name] += run(command).cpu_seconds / START_UPS
    for name in ("menu", "connect4"):
        ratio, resident = costs[name] / costs["cat"], resident_at_prompt(commands[name])
        print(
            f"{name}: {1000 * costs[name]:.2f} ms, {ratio:.2f} times cat, {resident:.1f} MB resident"
        )


def resident_at_prompt(command: list[str]) -> float:
    with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE) as child:
        assert child.stdout is not None
        child.stdout.read(1)
        peak = re.findall(r"VmHWM:\s*(\d+)", Path(f"/proc/{child.pid}/status").read_text())
        child.communicate()
    return int(peak[0]) / 1024


def piped_moves(program: str) -> None:
    for arguments, (lines, moves) in ROUNDS.items():
        command = [program, *arguments.split()]
        small, large = (
            min(
                run(command, lines * (total // moves), keep_output=False).cpu_seconds
                for _ in range(3)
            )
            for total in (100_000, 1_000_000)
        )
        print(f"{arguments}: a million moves in {large:.2f} s, {large / small:.1f} times 100,000")


def hostile_input(program: str) -> None:
    inputs = {
        "noise": random.Random(1).randbytes(10_000_000),
        "a 100 MB line": b"7" * 100_000_000,
        "a billion rows": b"1000000000 7 12\n#X@####\n",
    }
    for name, data in inputs.items():
        for arguments in ("", "connect4", "maze", "maze /dev/stdin", "2048", "resume /dev/stdin"):
            result = run([*WITHIN_1_GB, program, *arguments.split()], data)
            message = (result.stderr.splitlines() or re.findall("Please .*", result.stdout))[0]
            print(
                f"{name} to '{arguments}': exit {result.code}, {result.cpu_seconds:.2f} s, {message[:70]}"
            )


if __name__ == "__main__":
    for part in (start_up, piped_moves, hostile_input):
        part(release_build())
