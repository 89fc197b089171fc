"""The faulty beams solver of docs/checking.md: it moves the beam before it looks at the tile."""


def headings_after(tile, dx, dy):
    if tile == "/":
        return [(-dy, -dx)]
    if tile == "\\":
        return [(dy, dx)]
    if (tile == "|" and dx) or (tile == "-" and dy):
        return [(dy, dx), (-dy, -dx)]
    return [(dx, dy)]


def count_energized(floor):
    seen = set()
    beams = [(0, 0, 1, 0)]  # The mistake: it should start outside, at x = -1.
    while beams:
        beam = beams.pop()
        if beam in seen:
            continue
        seen.add(beam)
        x, y, dx, dy = beam
        x, y = x + dx, y + dy
        if 0 <= y < len(floor) and 0 <= x < len(floor[y]):
            beams += [(x, y, *heading) for heading in headings_after(floor[y][x], dx, dy)]
    return len({(x, y) for x, y, _, _ in seen})


with open("input.txt") as file:
    print(count_energized(file.read().split()))
