"""Time the heap games against their yardstick, side by side, for docs/speed.md.

Run `uv run python benchmarks/run.py`. It needs a C compiler (`cc`) and a Unix-like system.
Every time is the best of three, each in a new process.
"""

import json
import os
import platform
import subprocess
import sys
import tempfile
import time
from pathlib import Path

# A job prints its seconds, its result and its peak memory. `setup` is not timed.
JOB = """
import json, resource, sys, time
{setup}
started = time.perf_counter()
result = int({work})
seconds = time.perf_counter() - started
peak = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss
peak /= 1e6 if sys.platform == "darwin" else 1e3
print(json.dumps([seconds, result, peak]))
"""
FRESH = "import gamelab as gl"
LOADED = FRESH + "; gl.Octal('0.0707').labels_up_to(50_000)"
NO_NUMBA = "sys.modules['numba'] = None; " + FRESH
MANY = (
    FRESH
    + """
import random
random.seed(1)
heaps = [random.randrange(10**9) for _ in range(200_000)]
amounts = random.sample(range(1, 10**4), 100)
"""
)


def output(*command: str) -> str:
    return subprocess.run(command, check=True, capture_output=True, text=True).stdout


def job(setup: str, work: str) -> tuple[float, int, float]:
    code = JOB.format(setup=setup, work=work)
    return min(tuple(json.loads(output(sys.executable, "-c", code))) for _ in range(3))


def octal(setup: str, code: str, last: int = 10**6) -> tuple[float, int, float]:
    return job(setup, f"gl.Octal({code!r}).labels_up_to({last}).sum()")


def baseline(program: str, code: str) -> tuple[float, int]:
    def once() -> tuple[float, int]:
        started = time.perf_counter()
        total = int(output(program, code, "1000000").split()[0])
        return time.perf_counter() - started, total

    return min(once() for _ in range(3))


def row(work: str, ours: tuple, yardstick: tuple) -> None:
    if ours[1] != yardstick[1]:
        sys.exit(f"{work}: gamelab got {ours[1]}, the yardstick {yardstick[1]}.")
    print(f"| {work} | {ours[0]:.2f} s | {yardstick[0]:.2f} s | {ours[0] / yardstick[0]:.2f}× |")


def main() -> None:
    print(f"{platform.machine()}, {os.cpu_count()} cores, Python {platform.python_version()}\n")
    print("| Work | gamelab | Yardstick | Ratio |\n|---|---|---|---|")
    with tempfile.TemporaryDirectory() as folder:
        program = str(Path(folder, "baseline"))
        output("cc", "-O3", "-o", program, str(Path(__file__).with_name("baseline.c")))
        in_c = {code: baseline(program, code) for code in ("0.0707", "0.6")}
    million = {code: octal(LOADED, code) for code in in_c}
    for code, yardstick in in_c.items():
        row(f"{code} to 10⁶, numba loaded", million[code], yardstick)
        row(f"{code} to 10⁶, loading numba too", octal(FRESH, code), yardstick)
    row("0.0707 to 10⁶ without numba", octal(NO_NUMBA, "0.0707"), in_c["0.0707"])

    seconds, _, peak = million["0.0707"]
    growth = seconds / octal(LOADED, "0.0707", 10**5)[0]
    print("\n| Work | Result |\n|---|---|")
    print(f"| 0.0707, 10⁶ against 10⁵ | {growth:.1f}× the time, {peak:.0f} MB at most |")
    for work, setup, code in [
        ("lost strips to 10⁶, numba loaded", LOADED, "gl.Strips(2, 4).losing_heaps(10**6)[-1]"),
        ("Nim label of 200,000 heaps", MANY, "gl.Nim().label(heaps)"),
        ("100 amounts, to 10⁶", MANY, "gl.Subtraction(amounts).labels_up_to(10**6).sum()"),
        ("Unfair Game, 10⁵ heaps", MANY, "gl.UnfairGame(9, 7).best_move(heaps[:10**5])[0]"),
    ]:
        print(f"| {work} | {job(setup, code)[0]:.2f} s |")


if __name__ == "__main__":
    main()
