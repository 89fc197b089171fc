"""The faulty lights solver of docs/checking.md: its edges wrap round."""

import sys

STEPS = 3
AROUND = [(dx, dy) for dx in (-1, 0, 1) for dy in (-1, 0, 1) if dx or dy]


def next_light(board, x, y):
    # The mistake: beyond the board every light should be off.
    neighbours = [board[(y + dy) % len(board)][(x + dx) % len(board[y])] for dx, dy in AROUND].count("#")
    return "#" if neighbours == 3 or (neighbours == 2 and board[y][x] == "#") else "."


def next_board(board):
    return ["".join(next_light(board, x, y) for x in range(len(row))) for y, row in enumerate(board)]


lights = sys.stdin.read().split()
for step in range(1, STEPS + 1):
    lights = next_board(lights)
    if "--verbose" in sys.argv:
        print(f"After {step} steps:", *lights, "", sep="\n")
print("".join(lights).count("#"))
