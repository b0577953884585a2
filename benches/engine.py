"""Moves a second through `saolei engine`, beside the same lines through `cat`: the pipe's own cost."""

import json
import subprocess
import time

MOVES = 20_000
SAOLEI = "target/release/saolei"


def moves_a_second(command: list[str], lines: list[str]) -> float:
    """The first line is not timed."""
    with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True) as process:
        assert process.stdin and process.stdout
        start = 0.0
        for line in lines:
            print(line, file=process.stdin, flush=True)
            assert json.loads(process.stdout.readline())["status"] == "playing"
            start = start or time.perf_counter()
        return (len(lines) - 1) / (time.perf_counter() - start)


def main() -> None:
    for side in (250, 1000):
        flags = ["--size", f"{side}x{side}", "--mines", str(side * side // 3), "--seed", "1"]
        board = json.loads(subprocess.check_output([SAOLEI, "generate", "--start", "0,0", "--json", *flags]))
        mines = {(x, y) for x, y in board["mine_cells"]}
        opens = [f"open {x} {y}" for y in range(side) for x in range(side) if (x, y) not in mines]
        ours = moves_a_second([SAOLEI, "engine", *flags], opens[:MOVES])
        pipe = moves_a_second(["cat"], ['{"status":"playing","opened":[[0,0,1]]}'] * MOVES)
        print(f"  {side}x{side}: {ours:.0f} moves a second, {ours / pipe:.2f} of a bare pipe's")


if __name__ == "__main__":
    main()
