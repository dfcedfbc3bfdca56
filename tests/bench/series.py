"""Times `cli-games match`: the manual's bot beside PettingZoo, records, memory and jobs.

Needs the pettingzoo and pygame packages, which it runs in a child of this same Python, and Linux.
"""

import shlex
import statistics
import subprocess
import sys
import tempfile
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
        result = run([*series, "--games", str(GAMES)])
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


def memory(program: str) -> None:
    """The peak comes from /proc, since the usual count starts from this script's own size."""
    for games in (10_000, 2_000_000):
        series = [program, "match", "connect4", "--player1", "easy", "--player2", "easy"]
        with subprocess.Popen([*series, "--games", str(games)], stdout=subprocess.DEVNULL) as child:
            peak = ""
            while child.poll() is None:
                status = Path(f"/proc/{child.pid}/status").read_text().partition("VmHWM:")[2]
                peak = status.partition("\n")[0].strip() or peak
        print(f"{games} games: {peak}")


def jobs(program: str) -> None:
    for game, level, games in (
        ("connect4", "hard", 300),
        ("reversi", "hard", 60),
        ("go", "medium", 20),
    ):
        series = [program, "match", game, "--player1", level, "--player2", level, "--seed", "1"]
        ratios = []
        for _ in range(REPEATS):
            one, two = (
                run([*series, "--games", str(games), "--jobs", n]).wall_seconds for n in "12"
            )
            ratios.append(one / two)
        print(f"{game} at {level}: two jobs are {statistics.median(ratios):.2f} times as fast")


if __name__ == "__main__":
    manual = (ROOT / "src/front/README.md").read_text()
    with tempfile.TemporaryDirectory() as folder:
        bot_file = Path(folder) / "bot.py"
        bot_file.write_text(manual.split("```python\n")[1].split("```")[0])
        beside_pettingzoo(release_build(), bot_file)
    records(release_build())
    memory(release_build())
    jobs(release_build())
