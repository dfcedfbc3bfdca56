"""Times `solve` with the book on random early positions, each in a process of its own."""

import argparse
import random
import statistics

from measure import release_build, run

POSITIONS = 1000


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--seed", type=int, default=1)
    rng, program = random.Random(parser.parse_args().seed), release_build()
    seconds: dict[str, float] = {}
    while len(seconds) < POSITIONS:
        moves = "".join(rng.choices("1234567", k=rng.randint(5, 12)))
        result = run([program, "connect4", "solve"], f"{moves}\n".encode())
        # It refuses moves that end the game or overfill a column.
        if result.code == 0:
            seconds[moves] = result.cpu_seconds
    slowest = max(seconds, key=seconds.__getitem__)
    print(f"the mean of {POSITIONS} positions: {statistics.mean(seconds.values()):.3f} s")
    print(f"the slowest: {seconds[slowest]:.2f} s, for {slowest}")


if __name__ == "__main__":
    main()
