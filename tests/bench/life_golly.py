"""Runs each pattern of Golly's collection here and in bgolly, and compares the cells."""

import argparse
import gzip
import subprocess
import tempfile
from pathlib import Path

from measure import release_build

SUFFIXES = (".rle", ".lif", ".mc")
GENERATIONS = "100"


def cells(file: Path) -> str:
    """Both programs write a pattern in one way only, apart from comments and line breaks."""
    lines = file.read_text().splitlines()
    joint = "\n" if file.suffix == ".mc" else ""
    return joint.join(line for line in lines if not line.startswith(("#", "[", "x")))


def golly(source: Path, generations: str, target: Path) -> str:
    algorithm = "HashLife" if target.suffix == ".mc" else "QuickLife"
    command = ["bgolly", "-q", "-q", "-a", algorithm, "-m", generations, "-o"]
    subprocess.run([*command, target, source], check=True, capture_output=True)
    return cells(target)


def agrees(program: str, file: Path, folder: Path) -> bool | None:
    """Returns None if the file does not open here."""
    ours, theirs = (folder / f"{who}{'.mc' if file.suffix == '.mc' else '.rle'}" for who in "ab")
    command = [program, "life", "run", str(file), "--generations", GENERATIONS, "--output"]
    if subprocess.run([*command, ours], capture_output=True, check=False).returncode:
        return None
    expected = golly(file, GENERATIONS, theirs)
    if file.suffix != ".mc":
        return cells(ours) == expected
    # A tree may have any amount of empty space around it, so both are read back and written anew.
    for each in (ours, theirs):
        again = [program, "life", "run", str(each), "--generations", "0", "--output", str(each)]
        subprocess.run(again, check=True, capture_output=True)
    return cells(ours) == cells(theirs) and bool(golly(ours, "0", theirs))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("patterns", type=Path, help="Golly's Patterns folder")
    patterns, program = parser.parse_args().patterns, release_build()
    results = []
    with tempfile.TemporaryDirectory() as folder:
        for source in sorted(patterns.rglob("*")):
            file = Path(folder) / source.name.removesuffix(".gz")
            if file.suffix in SUFFIXES:
                data = source.read_bytes()
                file.write_bytes(gzip.decompress(data) if data[:2] == b"\x1f\x8b" else data)
                results.append(agrees(program, file, Path(folder)))
                if results[-1] is False:
                    print(f"differs: {source}")
    opened = len(results) - results.count(None)
    print(f"{opened} of {len(results)} open, and {results.count(True)} are equal")


if __name__ == "__main__":
    main()
