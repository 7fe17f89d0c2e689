#!/usr/bin/env python3
"""Plays the judge of Mysterious Space Station against your program.

Usage:    python3 testing_tool.py [-f] CASE_FILE COMMAND...
Example:  python3 testing_tool.py sample.in ./solution
          python3 testing_tool.py sample.in python3 solution.py
          python3 testing_tool.py sample.in java Main

A case file has each map as your program receives it, followed by its k hidden pairs, one "A B" a
line. It ends with "0 0 0". This tool does not check that your maps keep the statement's rules, and
has no time limit: if it stops printing, your program is stuck or has not flushed its output.
"""
import subprocess
import sys
from subprocess import PIPE

STEPS = {"N": (-1, 0), "E": (0, 1), "S": (1, 0), "W": (0, -1)}
MOST_MOVES = 32767


class Wrong(Exception):
    """The program has broken a rule, or has given a wrong answer."""


def read_maps(path: str) -> list:
    with open(path, encoding="utf-8-sig") as file:
        words = iter(file.read().split())
    maps = []
    while True:
        rows, columns, count = [int(next(words)) for _ in range(3)]
        if rows == 0:
            return maps
        grid = [next(words) for _ in range(rows)]
        pairs = [(int(next(words)), int(next(words))) for _ in range(count)]
        empty = len("".join(grid).replace("*", ""))
        if {len(row) for row in grid} != {columns} or "".join(grid).count("S") != 1:
            raise ValueError(f"map {len(maps) + 1} needs {columns} cells in each row, and one S")
        if not all(1 <= number <= empty for pair in pairs for number in pair):
            raise ValueError(f"the cells of map {len(maps) + 1} are numbered from 1 to {empty}")
        maps.append((grid, pairs))


def say(program: subprocess.Popen, line: str) -> None:
    print("<", line, flush=True)
    try:
        program.stdin.write(f"{line}\n".encode())
    except OSError:
        pass  # It has ended, which the next read shows.


def hear(program: subprocess.Popen) -> list:
    for line in program.stdout:
        words = line.decode(errors="replace").split()
        if words:
            print(">", *words, flush=True)
            return words
    return []


def play(program: subprocess.Popen, grid: list, pairs: list) -> None:
    cells = [(r, c) for r, row in enumerate(grid) for c, cell in enumerate(row) if cell != "*"]
    twins = {cells[a - 1]: cells[b - 1] for pair in pairs for a, b in (pair, pair[::-1])}
    robot = next((r, c) for r, c in cells if grid[r][c] == "S")
    for line in [f"{len(grid)} {len(grid[0])} {len(pairs)}", *grid]:
        say(program, line)

    moves = 0
    words = hear(program)
    while len(words) == 2 and words[0] == "MoveRobot" and words[1] in STEPS:
        moves += 1
        if moves > MOST_MOVES:
            raise Wrong(f"found move {moves}, wanted at most {MOST_MOVES}")
        down, right = STEPS[words[1]]
        ahead = (robot[0] + down, robot[1] + right)
        if ahead in twins:
            robot = (twins[ahead][0] + down, twins[ahead][1] + right)
        elif ahead in cells:
            robot = ahead
        say(program, "1" if ahead in cells else "0")
        words = hear(program)
    if moves == 0:
        raise Wrong(f"found {' '.join(words) or 'the end of the output'}, wanted a move")

    unanswered = [sorted(map(str, pair)) for pair in pairs]
    while True:
        if words[:1] != ["Answer"] or sorted(words[1:]) not in unanswered:
            found = " ".join(words) or "the end of the output"
            raise Wrong(f"found {found}, wanted an Answer with a hidden pair")
        unanswered.remove(sorted(words[1:]))
        if not unanswered:
            return
        words = hear(program)


def describe_crash(program: subprocess.Popen) -> str:
    try:
        code = program.wait(timeout=0.5)
    except subprocess.TimeoutExpired:
        return ""
    if code < 0:
        return f". Your program was killed by signal {-code}"
    return f". Your program ended with exit code {code}" if code > 0 else ""


def main() -> None:
    words = sys.argv[2:] if sys.argv[1:2] == ["-f"] else sys.argv[1:]
    if len(words) < 2:
        sys.exit(__doc__)
    try:
        maps = read_maps(words[0])
        program = subprocess.Popen(words[1:], stdin=PIPE, stdout=PIPE, bufsize=0)
    except StopIteration:
        sys.exit(f'{words[0]} ends too early; its last line must be "0 0 0"')
    except (OSError, ValueError) as error:
        sys.exit(f"Cannot start: {error}")
    try:
        for grid, pairs in maps:
            play(program, grid, pairs)
        say(program, "0 0 0")
        program.stdin.close()
        if hear(program):
            raise Wrong("found output after the last answer")
        if program.wait() != 0:
            raise Wrong("the answers are right, but the program failed")
        print("Accepted")
    except Wrong as error:
        sys.exit(f"Wrong: {error}{describe_crash(program)}")
    finally:
        program.kill()


main()
