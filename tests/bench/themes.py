"""The share of named mistakes that have a theme, in games by weak players."""

import argparse
import json
import tempfile
from collections import Counter
from pathlib import Path

from learning import save_game
from measure import release_build, run

MATCHES = {
    "connect4": "--player1 easy --player2 3",
    "reversi": "--player1 easy --player2 3",
    "go": "--player1 easy --player2 2",
    "battleship": "--player1 easy --player2 easy",
    "2048": "--player1 easy",
}
# These have no weak level, so their player mixes hints with random moves.
MIXED = ["maze random --level hard", "sudoku --level hard", "minesweeper --level expert", "tetris"]


def weak_games(binary: str, game: str, seeds: range, folder: Path) -> list[Path]:
    folder.mkdir()
    if game in MATCHES:
        options = f"{MATCHES[game]} --games {len(seeds)} --seed {seeds[0]} --records"
        run([binary, "match", game, *options.split(), str(folder)])
    else:
        for seed in seeds:
            save_game(binary, game, seed, folder / f"{seed}.save")
    return sorted(folder.glob("*.save"))


def report(binary: str, game: str, saves: list[Path]) -> None:
    themes: Counter[str | None] = Counter()
    seconds, shares = [], []
    for save in saves:
        review = run([binary, "review", str(save), "--json"])
        moves = [json.loads(line) for line in review.stdout.splitlines()]
        own = [move["theme"] for move in moves if "was better, but" in (move["why"] or "")]
        themes.update(own)
        shares.append(1 - own.count(None) / max(len(own), 1))
        seconds.append(review.cpu_seconds)
    named = themes.total()
    print(
        f"{game}: {named - themes[None]} of {named} have a theme;",
        f"under 60% in {sum(share < 0.6 for share in shares)} games; at most {max(seconds):.2f} s;",
        dict(themes.most_common()),
        flush=True,
    )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=30)
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--keep", type=Path, help="an empty folder in which to keep the saves")
    options, binary = parser.parse_args(), release_build()
    seeds = range(options.seed, options.seed + options.games)
    with tempfile.TemporaryDirectory() as temporary:
        for game in [*MATCHES, *MIXED]:
            folder = (options.keep or Path(temporary)) / game.split()[0]
            report(binary, game, weak_games(binary, game, seeds, folder))


if __name__ == "__main__":
    main()
