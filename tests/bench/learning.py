"""The cost of a review, the wait for a practice position, and a history of 100,000 games."""

import json
import os
import pty
import random
import statistics
import subprocess
import tempfile
import time
from pathlib import Path
from typing import Any

from measure import release_build, run

GAMES_EACH = 10
POSITIONS = 100
HISTORY = 100_000
# An ordinary game is one by a player who takes the hint this often, and else moves at random.
ORDINARY = {
    "connect4 --level 6": 0.7,
    "maze random --level hard": 0.9,
    "2048": 0.9,
    "sudoku --level hard": 0.95,
    "minesweeper --level expert": 0.995,
    "battleship": 0.7,
    "tetris": 0.8,
    "reversi": 0.6,
    "go": 0.7,
}


def start(command: list[str]) -> subprocess.Popen[str]:
    return subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True)


def exchange(program: subprocess.Popen[str], line: str | None) -> Any:
    assert program.stdin and program.stdout
    if line is not None:
        print(line, file=program.stdin, flush=True)
    return json.loads(program.stdout.readline())


def save_game(binary: str, game: str, seed: int, save: Path) -> None:
    chance = random.Random(seed)
    with start([binary, *game.split(), "--json", "--seed", str(seed)]) as program:
        state = exchange(program, None)
        while state["outcome"] is None:
            takes_hint = chance.random() < ORDINARY[game]
            action = exchange(program, "hint")["hint"] if takes_hint else None
            state = exchange(program, action or chance.choice(state["actions"]))
        exchange(program, f"save {save}")


def report_reviews(binary: str, name: str, saves: list[Path]) -> None:
    runs = [run([binary, "review", str(save), "--json"]) for save in saves]
    seconds = [one.cpu_seconds for one in runs]
    moves = [json.loads(line) for one in runs for line in one.stdout.splitlines()]
    print(
        f"review {name}: median {statistics.median(seconds):.2f} s, most {max(seconds):.2f} s,",
        f"{len(moves) // len(saves)} moves a game,",
        f"{100 * sum(move['exact'] for move in moves) / len(moves):.0f}% exact",
    )


def reviews(binary: str, folder: Path) -> None:
    saves = [folder / f"{seed}.save" for seed in range(GAMES_EACH)]
    for game in ORDINARY:
        for seed, save in enumerate(saves):
            save_game(binary, game, seed, save)
        report_reviews(binary, game, saves)
    series = "match go --size 19 --player1 medium --games 2 --seed 1 --records"
    run([binary, *series.split(), str(folder / "large")])
    report_reviews(binary, "go --size 19", sorted((folder / "large").iterdir()))


def practice(binary: str) -> None:
    for game in ["connect4", "sudoku", "minesweeper", "reversi", "go"]:
        waits = []
        for level in ["easy", "medium", "hard", "expert"]:
            began = time.monotonic()
            with start([binary, "practice", game, "--level", level, "--seed", "1", "--json"]) as it:
                for number in range(POSITIONS):
                    exchange(it, "new" if number else None)
                    waits.append(time.monotonic() - began)
                    began = time.monotonic()
        print(f"practice {game}: median {statistics.median(waits):.3f} s, most {max(waits):.3f} s")


def checksum(text: str) -> str:
    value = 0x811C9DC5
    for byte in text.replace(" ", "").encode():
        value = (value ^ byte) * 0x01000193 & 0xFFFFFFFF
    return f"{value:08x}"


def time_to_menu(binary: str) -> float:
    window, end = pty.openpty()
    began, shown = time.monotonic(), b""
    with subprocess.Popen([binary], stdin=end, stdout=end, stderr=end) as program:
        while b"Choose a game" not in shown:
            shown += os.read(window, 4096)
        waited = time.monotonic() - began
        program.kill()
    os.close(window)
    os.close(end)
    return waited


def history(binary: str, folder: Path) -> None:
    os.environ["XDG_STATE_HOME"] = os.environ["XDG_CONFIG_HOME"] = str(folder)
    empty = statistics.median(time_to_menu(binary) for _ in range(200))
    chance, lines = random.Random(1), ["cli-games history 1"]
    for _ in range(HISTORY):
        game, level = chance.choice(["connect4", "reversi", "go"]), chance.randrange(2, 5)
        result, number = chance.choice(["won", "lost"]), chance.getrandbits(56)
        line = (
            f"ended date=2026-01-01 game={game} opponent={level} result={result}"
            f" score={chance.randrange(64)} moves=60 seed={chance.getrandbits(32)} id={number}"
            f" help=none ms=123456 save=0123abcd"
        )
        lines.append(f"{line} check={checksum(line)}")
    (folder / "cli-games").mkdir()
    (folder / "cli-games/history.txt").write_text("\n".join(lines) + "\n")
    runs = [run([binary, "stats", "--json"]) for _ in range(9)]
    assert sum(json.loads(row)["played"] for row in runs[0].stdout.splitlines()) == HISTORY
    full = statistics.median(time_to_menu(binary) for _ in range(200))
    print(f"stats of {HISTORY} games: {statistics.median(one.wall_seconds for one in runs):.3f} s")
    print(
        f"menu on a terminal: {1000 * empty:.2f} ms with no games, {1000 * full:.2f} ms with those"
    )


def main() -> None:
    binary = release_build()
    with tempfile.TemporaryDirectory() as folder:
        history(binary, Path(folder))
        practice(binary)
        reviews(binary, Path(folder))


if __name__ == "__main__":
    main()
