"""Solves empty boards that are too slow for a test, and checks them against published results.

The scores follow from the tables of ChristopheSteininger/c4. The largest boards take hours or more.
"""

import argparse

from measure import release_build, run

SCORES = {
    "6x6": -1,
    "4x9": -1,
    "7x6": 1,
    "6x7": 1,
    "5x8": 1,
    "5x9": 3,
    "6x8": -1,
    "7x7": 0,
    "7x8": 2,
}
QUICK = list(SCORES)[:5]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("boards", nargs="*", help=f"rows x columns, among {', '.join(SCORES)}")
    program = release_build()
    for board in parser.parse_args().boards or QUICK:
        rows, columns = board.split("x")
        command = [program, "connect4", "solve", "--no-book", "--rows", rows, "--cols", columns]
        result = run(command, b"-\n")
        if result.stdout != f"- {SCORES[board]}\n":
            raise SystemExit(f"{board} gave {result.stdout!r}")
        print(f"{rows} rows, {columns} columns: {result.cpu_seconds:.2f} s", flush=True)


if __name__ == "__main__":
    main()
