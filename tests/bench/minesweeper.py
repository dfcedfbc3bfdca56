"""Times making expert boards that need no guess, beside Simon Tatham's Mines."""

import sys

from measure import release_build, run

BOARDS = 500

if __name__ == "__main__":
    peer = sys.argv[1] if len(sys.argv) > 1 else "sgt-mines"
    games = b"p8\nq\ny\n" * BOARDS
    ours = run([release_build(), "minesweeper", "--level", "expert", "--no-guess"], games)
    theirs = run([peer, "--generate", str(BOARDS), "30x16n99"])
    assert ours.stdout.count("Play again?") == len(theirs.stdout.splitlines()) == BOARDS
    for name, result in (("cli-games", ours), (peer, theirs)):
        print(f"{name}: {1000 * result.cpu_seconds / BOARDS:.2f} ms a board")
