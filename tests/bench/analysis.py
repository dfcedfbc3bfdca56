"""The wait for an analysis board's first answer, at every tenth position of ordinary games."""

import random
import statistics
import time

from learning import ORDINARY, exchange, start
from measure import release_build

GAMES_EACH = 3
# A player of 2048 or Tetris could go on for long.
MOST_TURNS = 200


def waits(binary: str, game: str, seed: int) -> list[float]:
    chance, found = random.Random(seed), []
    with start([binary, *game.split(), "--json", "--seed", str(seed)]) as program:
        state = exchange(program, None)
        for turn in range(MOST_TURNS):
            if state["outcome"] is not None:
                break
            if turn % 10 == seed:
                began = time.monotonic()
                assert exchange(program, "analyze")["ratings"]
                found.append(time.monotonic() - began)
                exchange(program, "back")
            takes_hint = chance.random() < ORDINARY.get(game, 0)
            action = exchange(program, "hint")["hint"] if takes_hint else None
            state = exchange(program, action or chance.choice(state["actions"]))
    return found


def main() -> None:
    binary = release_build()
    for game in [*ORDINARY, "go --size 19 --level easy", "connect4 --rows 8 --cols 9"]:
        seconds = [wait for seed in range(GAMES_EACH) for wait in waits(binary, game, seed)]
        print(f"{game}: median {statistics.median(seconds):.3f} s, most {max(seconds):.3f} s")


if __name__ == "__main__":
    main()
