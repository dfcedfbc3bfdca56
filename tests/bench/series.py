"""Times `cli-games match`: the guide's bot beside PettingZoo, its learner, jobs and memory.

Needs the pettingzoo and pygame packages, which it runs in a child of this same Python, and Linux.
"""

import os
import shlex
import statistics
import subprocess
import sys
import tempfile
import time
from pathlib import Path

from measure import ROOT, release_build, run

GAMES = 2000
REPEATS = 5
PEER = f"""
import random, time
from pettingzoo.classic import connect_four_v3
game, started = connect_four_v3.env(), time.monotonic()
for seed in range({GAMES}):
    game.reset(seed=seed)
    for _ in game.agent_iter():
        seen, _, ended, cut, _ = game.last()
        game.step(None if ended or cut else random.choice(seen["action_mask"].nonzero()[0]))
print(time.monotonic() - started)
"""


def beside_pettingzoo(program: str, bot: Path) -> None:
    """Our time has the start of both processes in it, and the peer's has only its games."""
    player = f"exec:{shlex.join([sys.executable, str(bot)])}"
    series = [program, "match", "connect4", "--player1", player, "--player2", "easy"]
    ours, peers = [], []
    for _ in range(REPEATS):
        # The peer plays whole games, so ours get no opening either.
        result = run([*series, "--games", str(GAMES), "--opening", "0"])
        assert "\nforfeits: 0\n" in result.stdout, result.stderr
        ours.append(result.wall_seconds)
        peers.append(float(run([sys.executable, "-c", PEER]).stdout.split()[-1]))
    own, peer = statistics.median(ours), statistics.median(peers)
    print(f"{GAMES} games: {own:.2f} s, PettingZoo {peer:.2f} s, ratio {own / peer:.2f}")


def records(program: str) -> None:
    series = [program, "match", "connect4", "--player1", "easy", "--player2", "easy"]
    medians = []
    for games in (1000, 10_000):
        seconds = []
        for _ in range(REPEATS):
            with tempfile.TemporaryDirectory() as folder:
                options = ["--games", str(games), "--records", folder]
                seconds.append(run([*series, *options]).wall_seconds)
        medians.append(statistics.median(seconds))
    few, many = medians
    print(f"records: 1,000 games {few:.3f} s, 10,000 games {many:.3f} s, ratio {many / few:.1f}")


def peak_memory(command: list[str]) -> str:
    """The peak comes from /proc, since the usual count starts from this script's own size."""
    with subprocess.Popen(command, stdout=subprocess.DEVNULL) as child:
        peak = ""
        while child.poll() is None:
            status = Path(f"/proc/{child.pid}/status").read_text().partition("VmHWM:")[2]
            peak = status.partition("\n")[0].strip() or peak
            time.sleep(0.002)
    return peak


def memory(program: str, bot: Path) -> None:
    """Ten players make 45 pairs. A bot's own process is not counted."""
    fields = {
        "levels 1 to 5, twice each": [str(1 + number % 5) for number in range(10)],
        "ten bots": [f"exec:{shlex.join([sys.executable, str(bot)])}"] * 10,
    }
    for name, players in fields.items():
        series = [program, "match", "connect4", *(f"--player={it}" for it in players)]
        print(f"100,080 games, {name}: {peak_memory([*series, '--games', '2224'])}")
    series = [program, "match", "connect4", *(f"--player={it}" for it in range(1, 11))]
    print(f"4,500 games, levels 1 to 10: {peak_memory(series)}")
    series = [program, "match", "connect4", "--player1", "easy", "--player2", "easy"]
    print(f"2,000,000 games of two players: {peak_memory([*series, '--games', '2000000'])}")


def learner(program: str, folder: Path) -> None:
    path = f"PATH={Path(program).parent}"
    result = run(["env", path, sys.executable, str(folder / "learner.py")])
    lines = result.stdout.splitlines()
    print(f"the learner: {lines[0]}, {lines[-1]}, in {result.wall_seconds:.1f} s")


def jobs(program: str) -> None:
    """The cores that are kept busy tell the program's share from the machine's drift."""
    for game, level, games in (
        ("connect4", "hard", 300),
        ("reversi", "hard", 60),
    ):
        series = [program, "match", game, "--player", level, "--player", level, "--seed", "1"]
        ratios, busy = [], []
        for _ in range(2 * REPEATS + 1):
            one, two = (run([*series, "--games", str(games), "--jobs", n, "--json"]) for n in "12")
            assert one.stdout == two.stdout
            ratios.append(one.wall_seconds / two.wall_seconds)
            busy.append(two.cpu_seconds / two.wall_seconds)
        ratio, cores = statistics.median(ratios), statistics.median(busy)
        print(f"{game} at {level}: two jobs are {ratio:.2f} times as fast, on {cores:.2f} cores")


if __name__ == "__main__":
    # Some machines set this, and then Python sends each answer in two pieces.
    os.environ.pop("PYTHONUNBUFFERED", None)
    with tempfile.TemporaryDirectory() as name:
        for listing in (ROOT / "src/front/README.md").read_text().split("```python\n# ")[1:]:
            file, _, text = listing.split("```")[0].partition("\n")
            (Path(name) / file).write_text(text)
        beside_pettingzoo(release_build(), Path(name) / "bot.py")
        learner(release_build(), Path(name))
        records(release_build())
        jobs(release_build())
        memory(release_build(), Path(name) / "bot.py")
