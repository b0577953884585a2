"""Plays Minesweeper through `saolei engine`: python3 examples/bot.py [GAMES] [PROGRAM]

It reasons from single numbers itself, and asks the engine's solver only when it is stuck.
"""

import json
import shutil
import subprocess
import sys
from typing import Any

Cell = tuple[int, int]


class Engine:
    def __init__(self, program: str) -> None:
        command = [program, "engine", "--level", "intermediate", "--seed", "1"]
        self.process = subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True)

    def ask(self, command: str) -> dict[str, Any]:
        assert self.process.stdin and self.process.stdout
        print(command, file=self.process.stdin, flush=True)
        answer: dict[str, Any] = json.loads(self.process.stdout.readline())
        if "error" in answer:
            raise RuntimeError(answer["error"])
        return answer


def find_safe(numbers: dict[Cell, int], covered: set[Cell], mines: set[Cell]) -> set[Cell]:
    """The cells that one number proves safe. Those that one proves mines go into `mines`."""
    safe: set[Cell] = set()
    for (x, y), number in numbers.items():
        around = covered & {(x + across, y + down) for across in (-1, 0, 1) for down in (-1, 0, 1)}
        if len(around) == number:
            mines |= around
        elif len(around & mines) == number:
            safe |= around - mines
    return safe


def play(engine: Engine) -> bool:
    """Plays the board on the table, and says whether it was won."""
    board = engine.ask("view")
    covered = {(x, y) for x in range(board["width"]) for y in range(board["height"])}
    numbers: dict[Cell, int] = {}
    mines: set[Cell] = set()
    while True:
        for x, y in find_safe(numbers, covered, mines) or [engine.ask("solve")["best"]]:
            answer = engine.ask(f"open {x} {y}")
            if answer["status"] != "playing":
                return bool(answer["status"] == "won")
            for column, row, number in answer["opened"]:
                numbers[column, row] = number
                covered.remove((column, row))


def main() -> None:
    games = int(sys.argv[1]) if len(sys.argv) > 1 else 100
    program = sys.argv[2] if len(sys.argv) > 2 else "saolei"
    if not shutil.which(program):
        sys.exit(f"{program} was not found: give its path after the number of games")
    engine = Engine(program)
    wins = 0
    with engine.process:
        for _ in range(games):
            wins += play(engine)
            engine.ask("new")
    print(f"won {wins} of {games}")


if __name__ == "__main__":
    main()
