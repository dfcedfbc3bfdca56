"""Plays a match of Reversi or Go between two GTP engines, with colours alternating.

An engine is a level of cli-games, or a command in quotes, in which {seed} stands for the game's
seed. Each pair of Reversi games starts with the same six careless moves. Needs Linux.
"""

import argparse
import os
import shlex
import subprocess
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from functools import partial
from pathlib import Path

from measure import release_build, share

LEVELS = ("easy", "medium", "hard", "best")
COLOURS = ("black", "white")
OPENING_MOVES = 6


@dataclass
class Cost:
    moves: int = 0
    cpu_seconds: float = 0.0
    slowest: float = 0.0
    peak_megabytes: float = 0.0


@dataclass
class Game:
    points: float
    costs: list[Cost]
    moves: list[str]
    result: str


class Engine:
    def __init__(self, name: str, seed: int, match: argparse.Namespace) -> None:
        command = shlex.split(name.replace("{seed}", str(seed)))
        if name in LEVELS:
            command = [match.program, match.game, "gtp", "--level", name, "--seed", str(seed)]
        pipe = subprocess.PIPE
        self.process = subprocess.Popen(command, stdin=pipe, stdout=pipe, text=True)
        self.cost = Cost()
        self.ask(f"boardsize {match.size if match.game == 'go' else 8}")
        self.ask("clear_board")
        if match.game == "go":
            self.ask("komi 7.5")

    def ask(self, command: str) -> str:
        assert self.process.stdin and self.process.stdout
        print(command, file=self.process.stdin, flush=True)
        reply = ""
        while not reply.lstrip().endswith("\n\n") and (line := self.process.stdout.readline()):
            reply += line
        if not reply.lstrip().startswith("="):
            raise RuntimeError(f"{self.process.args!r} answered {command!r} with {reply!r}")
        return reply.strip()[1:].strip().lower()

    def move(self, colour: str) -> str:
        before = self.cpu_seconds()
        vertex = self.ask(f"genmove {colour}")
        self.cost.moves += 1
        self.cost.slowest = max(self.cost.slowest, self.cpu_seconds() - before)
        return vertex

    def cpu_seconds(self) -> float:
        fields = Path(f"/proc/{self.process.pid}/stat").read_text().rpartition(")")[2].split()
        return (int(fields[11]) + int(fields[12])) / os.sysconf("SC_CLK_TCK")

    def close(self) -> Cost:
        self.ask("quit")
        _, status, usage = os.wait4(self.process.pid, 0)
        self.process.returncode = os.waitstatus_to_exitcode(status)
        self.cost.cpu_seconds = usage.ru_utime + usage.ru_stime
        self.cost.peak_megabytes = usage.ru_maxrss / 1024
        return self.cost


def play(match: argparse.Namespace, number: int) -> Game:
    """The first engine is Black in the even games. A third keeps the rules."""
    engines = [Engine(name, match.seed + number, match) for name in match.engines]
    referee = Engine(match.referee, match.seed + number // 2, match)
    moves: list[str] = []
    result = ""
    while not result:
        colour, mover = COLOURS[len(moves) % 2], engines[(len(moves) + number) % 2]
        # Some Reversi engines pass by themselves, and refuse to be told.
        careless = referee.ask(f"reg_genmove {colour}") if match.game == "reversi" else ""
        is_given = careless == "pass" or (careless != "" and len(moves) < OPENING_MOVES)
        vertex = careless if is_given else mover.move(colour)
        moves.append(vertex)
        if vertex == "resign":
            result = f"{COLOURS[len(moves) % 2][0]}+resign"
        elif careless != "pass":
            for engine in [referee, *engines]:
                if is_given or engine is not mover:
                    engine.ask(f"play {colour} {vertex}")
        if moves[-2:] == ["pass", "pass"]:
            result = referee.ask("final_score")
    referee.close()
    points = 0.5 if result == "0" else float(result[0] == COLOURS[number % 2][0])
    return Game(points, [engine.close() for engine in engines], moves, result)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("game", choices=["reversi", "go"])
    parser.add_argument("engines", nargs=2)
    parser.add_argument("--games", type=int, default=100)
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--size", type=int, default=9, help="of the Go board")
    parser.add_argument("--jobs", type=int, default=1, help="games to play at once")
    parser.add_argument("--referee", default="easy", help="the engine that checks and counts")
    parser.add_argument("--program", type=Path, help="cli-games [default: a release build]")
    match = parser.parse_args()
    match.program = match.program or release_build()

    games = []
    with ThreadPoolExecutor(match.jobs) as pool:
        for number, game in enumerate(pool.map(partial(play, match), range(match.games))):
            games.append(game)
            moves = " ".join(game.moves)
            print(f"game {number}: {game.points} {game.result}: {moves}", flush=True)
    print(f"{match.engines[0]} scores {share(sum(game.points for game in games), len(games))}")
    for name, costs in zip(match.engines, zip(*(game.costs for game in games))):
        mean = sum(cost.cpu_seconds for cost in costs) / sum(cost.moves for cost in costs)
        slowest = max(cost.slowest for cost in costs)
        peak = max(cost.peak_megabytes for cost in costs)
        print(f"{name}: {mean:.3f} CPU s a move; slowest {slowest:.2f} s; {peak:.0f} MB")


if __name__ == "__main__":
    main()
