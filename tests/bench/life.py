"""Times `life run` beside Golly's bgolly, with its better algorithm for each pattern."""

import argparse
import gzip
import tempfile
from pathlib import Path

from measure import release_build, run

CASES = [
    ("soup1024.rle", 1000, "QuickLife"),
    ("breeder.rle", 10**6, "HashLife"),
    ("gosper-gun.rle", 2**40, "HashLife"),
]
MACROCELLS = ["demonoid-c512-hashlife-friendly", "metapixel-p216-gun", "metapixel-parity64"]


def compare(program: str, file: Path, generations: int, algorithm: str, rounds: int) -> None:
    count = str(generations)
    commands = [
        [program, "life", "run", str(file), "--generations", count],
        ["bgolly", "-q", "-q", "-a", algorithm, "-M", "1024", "-m", count, "-i", count, str(file)],
    ]
    runs = zip(*([run(command) for command in commands] for _ in range(rounds)))
    best = [min(each, key=lambda result: result.cpu_seconds) for each in runs]
    assert not any(result.code for result in best)
    ours, theirs = (f"{it.cpu_seconds:.3f} s and {it.peak_megabytes:.0f} MB" for it in best)
    print(f"{file.name} to {generations}: {ours}, against {theirs} for {algorithm}")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path, help="the folder of the three RLE files")
    parser.add_argument("patterns", type=Path, help="Golly's Patterns folder")
    arguments, program = parser.parse_args(), release_build()
    for name, generations, algorithm in CASES:
        compare(program, arguments.folder / name, generations, algorithm, 5)
    with tempfile.TemporaryDirectory() as folder:
        for name in MACROCELLS:
            packed, file = arguments.patterns / f"HashLife/{name}.mc.gz", Path(folder, f"{name}.mc")
            file.write_bytes(gzip.decompress(packed.read_bytes()))
            compare(program, file, 2**20, "HashLife", 2)
    enters, at_once = (
        min(run([program, "life"], typed).cpu_seconds for _ in range(5))
        for typed in (b"\n" * 5000, b"step 5000\n")
    )
    print(f"5,000 Enters: {enters:.3f} s, against {at_once:.3f} s for step 5000")


if __name__ == "__main__":
    main()
