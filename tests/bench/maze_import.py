"""Imports every micromouse maze in a folder, and compares each with a search of the original.

python3 tests/bench/maze_import.py FOLDER [PROGRAM]

FOLDER is a checkout of https://github.com/micromouseonline/mazefiles.
"""

import sys
from collections import Counter, deque
from pathlib import Path

from measure import release_build, run

# A cell is the line and the column of its centre in the contest's text.
Cell = tuple[int, int]
STEPS = {"up": (-2, 0), "down": (2, 0), "left": (0, -4), "right": (0, 4)}


def marked(lines: list[str], mark: str) -> list[Cell]:
    return [(y, x) for y, line in enumerate(lines) for x, it in enumerate(line) if it == mark]


def step(lines: list[str], cell: Cell, way: str) -> Cell | None:
    (y, x), (down, right) = cell, STEPS[way]
    is_inside = 0 < y + down < len(lines) and 0 < x + right < len(lines[0])
    is_open = is_inside and lines[y + down // 2][x + right // 2] == " "
    return (y + down, x + right) if is_open else None


def steps_to_goal(lines: list[str], start: Cell) -> int | None:
    distances, frontier = {start: 0}, deque([start])
    while frontier:
        cell = frontier.popleft()
        if lines[cell[0]][cell[1]] == "G":
            return distances[cell]
        for way in STEPS:
            if (beyond := step(lines, cell, way)) and beyond not in distances:
                distances[beyond] = distances[cell] + 1
                frontier.append(beyond)
    return None


def leads_to_goal(lines: list[str], start: Cell, route: list[str]) -> bool:
    """A step from cell to cell is two moves on the map, where the wall between has a square."""
    cell: Cell | None = start
    for way in route[::2]:
        cell = cell and step(lines, cell, way)
    return route[::2] == route[1::2] and cell in marked(lines, "G")


def verdict(program: str, path: Path) -> str:
    lines = path.read_text().rstrip().splitlines()
    imported = run([program, "maze", "import", str(path)])
    starts = marked(lines, "S")
    if not starts and not marked(lines, "G"):
        is_right = imported.code == 1 and "no start and no exit" in imported.stderr
        return "refused, with no start or goal marked" if is_right else "wrong"
    steps = steps_to_goal(lines, starts[0])
    if steps is None:
        is_right = imported.code == 1 and "no exit is reachable" in imported.stderr
        return "refused, with no goal in reach" if is_right else "wrong"
    route = run([program, "maze", "solve"], imported.stdout.encode()).stdout.split()
    has_its_moves = imported.stdout.split()[2:3] == [str(2 * steps)]
    is_right = has_its_moves and len(route) == 2 * steps and leads_to_goal(lines, starts[0], route)
    return "imported, with a shortest route of the original" if is_right else "wrong"


def main() -> None:
    if len(sys.argv) not in (2, 3):
        sys.exit(__doc__)
    program = sys.argv[2] if len(sys.argv) == 3 else release_build()
    verdicts = {path: verdict(program, path) for path in sorted(Path(sys.argv[1]).rglob("*.txt"))}
    for path, said in verdicts.items():
        if not said.startswith("imported"):
            print(f"{path}: {said}")
    for said, count in Counter(verdicts.values()).most_common():
        print(f"{said}: {count} of {len(verdicts)}")
    sys.exit(not verdicts or "wrong" in verdicts.values())


if __name__ == "__main__":
    main()
