"""The cost of generating and then solving large mazes, the second ten times the area of the first."""

import tempfile

from measure import release_build, run


def cost(program: str, side: int, level: str) -> tuple[float, float]:
    with tempfile.NamedTemporaryFile() as file:
        generate = (
            f'exec "$0" maze generate --rows {side} --cols {side} --level {level} --seed 1 > "$1"'
        )
        steps = [
            run(["sh", "-c", generate, program, file.name]),
            run([program, "maze", "solve", file.name], keep_output=False),
        ]
    assert all(step.code == 0 for step in steps)
    return sum(step.cpu_seconds for step in steps), max(step.peak_megabytes for step in steps)


def main() -> None:
    program = release_build()
    for level in ("easy", "medium", "hard"):
        (small, _), (large, peak) = (
            min(cost(program, side, level) for _ in range(3)) for side in (1265, 4001)
        )
        print(
            f"{level}: 4001 x 4001 in {large:.2f} s and {peak:.0f} MB, {large / small:.1f} times 1265 x 1265"
        )


if __name__ == "__main__":
    main()
