"""Play by keys: the time until a key shows, the bytes that it sends, and idle CPU. Needs Linux.

It also times a move from one terminal to another through a shared file.
"""

import os
import pty
import random
import select
import statistics
import subprocess
import tempfile
import termios
import time
from collections.abc import Iterator
from contextlib import contextmanager
from itertools import cycle, islice
from pathlib import Path

from measure import release_build

UP, DOWN, RIGHT, LEFT = (f"\x1b[{letter}" for letter in "ABCD")
ACROSS = [LEFT] * 3 + [RIGHT] * 3
AROUND = [UP] * 3 + [RIGHT] * 3 + [DOWN] * 3 + [LEFT] * 3
# The costliest steps are in a Sudoku that is nearly full, where each moves the light on eight digits.
NEARLY_FULL = "." + "".join(str((n // 9 * 3 + n // 27 + n) % 9 + 1) for n in range(1, 81))
DIAGONAL = [UP] * 4 + [LEFT] * 4
TWO_ROWS = [RIGHT] * 8 + [DOWN] + [LEFT] * 8 + [DOWN]
EVERY_SQUARE = DIAGONAL + TWO_ROWS * 4 + [RIGHT] * 8 + DIAGONAL
PRESSES = 60
SIZES = [(24, 80), (50, 160)]
# Keys come as fast as a held key repeats.
SECONDS_A_KEY = 0.03
# A frame is over when nothing has come for this many seconds.
SILENCE = 0.001
IDLE_SECONDS = 3

# A game's arguments, keys that set it up, steps of its cursor or piece, and keys that play moves.
GAMES: dict[str, tuple[str, list[str], list[str]]] = {
    "connect4": ("", ACROSS, list("1234567uuuuuuu")),
    "maze labyrinth": ("", [LEFT, RIGHT], ["u", "r"]),
    "2048": ("", [], [LEFT, DOWN, RIGHT, UP]),
    "sudoku": ("fp", AROUND, ["f"]),
    "sudoku -": (f"{NEARLY_FULL}\np", EVERY_SQUARE, []),
    "minesweeper --level expert": ("\ro", AROUND, ["\r", "u", "u", "\r"]),
    "battleship --level easy": ("", AROUND, ["s"]),
    "life": ("", AROUND, ["n"]),
    "tetris": ("", ACROSS, [UP, " ", "u", "p"]),
    "reversi --player2 human": ("", AROUND, ["\t", "\r"]),
    "go --size 19 --player2 human": ("", AROUND, ["\r", "u"]),
}


@contextmanager
def window(command: list[str], size: tuple[int, int] = (24, 80)) -> Iterator[tuple[int, int]]:
    """Gives a terminal of so many rows and columns and the process on it, which saves its games as usual."""
    terminal, far_end = pty.openpty()
    termios.tcsetwinsize(far_end, size)
    with tempfile.TemporaryDirectory() as state:
        variables = {"TERM": "xterm", "LC_ALL": "C.UTF-8", "XDG_STATE_HOME": state}
        with subprocess.Popen(command, stdin=far_end, stdout=far_end, env=variables) as child:
            try:
                yield terminal, child.pid
            finally:
                child.kill()
                os.close(terminal)
                os.close(far_end)


def read_until_silent(terminal: int, seconds: float) -> None:
    while select.select([terminal], [], [], seconds)[0]:
        os.read(terminal, 1 << 16)


def press(terminal: int, key: str) -> tuple[float, int]:
    """The milliseconds until the last byte of the next frame, and its length."""
    read_until_silent(terminal, SECONDS_A_KEY)
    started, milliseconds, length = time.perf_counter(), 0.0, 0
    os.write(terminal, key.encode())
    while select.select([terminal], [], [], SILENCE if length else 5)[0]:
        length += len(os.read(terminal, 1 << 16))
        milliseconds = 1000 * (time.perf_counter() - started)
    assert length, f"{key!r} changed nothing"
    return milliseconds, length


def figures(terminal: int, keys: list[str]) -> str:
    times, lengths = zip(*(press(terminal, key) for key in islice(cycle(keys), PRESSES)))
    median, slowest = statistics.median(times), max(times)
    return f"median {median:.2f} ms, slowest {slowest:.2f} ms, at most {max(lengths)} bytes"


def idle_cpu_milliseconds(process: int) -> float:
    """For each second."""

    def nanoseconds() -> int:
        threads = Path(f"/proc/{process}/task").iterdir()
        return sum(int((thread / "schedstat").read_text().split()[0]) for thread in threads)

    before = nanoseconds()
    time.sleep(IDLE_SECONDS)
    return (nanoseconds() - before) / 1e6 / IDLE_SECONDS


def measure_games(program: str, size: tuple[int, int]) -> None:
    for arguments, (first, steps, moves) in GAMES.items():
        command = [program, *arguments.split(), "--keys", "--seed", "1"]
        with window(command, size) as (terminal, process):
            read_until_silent(terminal, 0.3)
            os.write(terminal, first.encode())
            read_until_silent(terminal, 0.3)
            print(f"{arguments}, {size[1]} by {size[0]}")
            print(f"  idle: {idle_cpu_milliseconds(process):.3f} ms of CPU a second")
            for name, keys in (("steps", steps), ("moves", moves)):
                if keys:
                    print(f"  {name}: {figures(terminal, keys)}")


def seconds_until(terminal: int, text: bytes) -> float:
    started, seen = time.perf_counter(), b""
    while text not in seen:
        assert select.select([terminal], [], [], 5)[0], seen[-200:]
        seen += os.read(terminal, 1 << 16)
    return time.perf_counter() - started


def measure_sharing(program: str, front: list[str]) -> None:
    """The first terminal plays by lines, and the second is timed as it shows each move."""
    with tempfile.TemporaryDirectory() as folder:
        file = f"{folder}/game"
        with window([program, "go", "--size", "19", "--color", "never", "--share", file]) as (
            first,
            _,
        ):
            seconds_until(first, b"move: ")
            with window([program, "join", file, *(front or ["--color", "never"])]) as (
                second,
                process,
            ):
                read_until_silent(second, 0.3)
                idle, times = idle_cpu_milliseconds(process), []
                for point in (f"{column}{{}}" for column in "abcdefghjklmnopqrst"):
                    read_until_silent(second, 0.1 + random.random() / 10)
                    os.write(first, f"{point.format(3)}\n".encode())
                    # A frame sends only what has changed, but a new stone is always in it.
                    times.append(1000 * seconds_until(second, "●".encode() if front else b"plays"))
                    read_until_silent(first, 0.01)
                    read_until_silent(second, 0.01)
                    os.write(second, f"{':' if front else ''}{point.format(17)}\r".encode())
                    seconds_until(first, b"plays")
    print(f"a shared game, seen by {'keys' if front else 'lines'}")
    print(f"  a move: median {statistics.median(times):.0f} ms, slowest {max(times):.0f} ms")
    print(f"  waiting: {idle:.3f} ms of CPU a second")


if __name__ == "__main__":
    built = release_build()
    for rows_and_columns in SIZES:
        measure_games(built, rows_and_columns)
    for options in ([], ["--keys"]):
        measure_sharing(built, options)
