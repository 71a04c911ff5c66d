"""How a field divides into tables, and how many rounds it needs."""

from math import ceil, log

FEWEST, MOST = 4, 512  # entrants
MOST_ROUNDS = 15


def sizes(field: int, size: int) -> list[int]:
    """Table sizes, largest first and as even as can be. Only tables of two leave a 1: a bye."""
    tables = ceil(field / size)
    return [field // tables + (n < field % tables) for n in range(tables)]


def advancing(seats: int, size: int) -> int:
    """How many go on from a knockout table that is not the final: half a full one, but not all."""
    return max(1, min(size // 2, seats - 1))


def bracket(field: int, size: int) -> list[list[int]]:
    """The tables of each knockout round, if nobody drops out."""
    shape = sizes(field, size)
    through = sum(advancing(seats, size) for seats in shape)
    return [shape, *(bracket(through, size) if len(shape) > 1 else [])]


def swiss_rounds(field: int, size: int) -> int:
    """Rounds enough to leave one unbeaten, and one more if a table has middle places."""
    return ceil(round(log(field, size), 9)) + (size > 2)


def rotation_rounds(field: int, size: int) -> int:
    """Rounds enough to meet everyone, but at most five."""
    return min(5, ceil((field - 1) / (size - 1)) + (size == 2 and field % 2))
