"""Times `life run` beside Golly's bgolly, with its better algorithm for each pattern."""

import sys
from pathlib import Path

from measure import release_build, run

CASES = [
    ("soup1024.rle", 1000, "QuickLife"),
    ("breeder.rle", 10**6, "HashLife"),
    ("gosper-gun.rle", 2**40, "HashLife"),
]

if __name__ == "__main__":
    folder, program = Path(sys.argv[1]), release_build()
    for name, generations, algorithm in CASES:
        file, count = str(folder / name), str(generations)
        commands = [
            [program, "life", "run", file, "--generations", count],
            ["bgolly", "-q", "-q", "-a", algorithm, "-m", count, "-i", count, file],
        ]
        ours, theirs = (min(run(command).cpu_seconds for _ in range(5)) for command in commands)
        print(f"{name} to {generations}: {ours:.3f} s against {theirs:.3f} s for {algorithm}")
    enters, at_once = (
        min(run([program, "life"], typed).cpu_seconds for _ in range(5))
        for typed in (b"\n" * 5000, b"step 5000\n")
    )
    print(f"5,000 Enters: {enters:.3f} s, against {at_once:.3f} s for step 5000")
