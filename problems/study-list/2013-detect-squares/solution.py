from collections import Counter, defaultdict


class DetectSquares:
    def __init__(self) -> None:
        self.columns: defaultdict[int, Counter[int]] = defaultdict(Counter)

    def add(self, point: list[int]) -> None:
        x, y = point
        self.columns[x][y] += 1

    def count(self, point: list[int]) -> int:
        # Another point of the same column gives one side. The square is on its left or its right.
        x, y = point
        squares = 0
        for other_y, copies in self.columns[x].items():
            side = other_y - y
            for other_x in x - side, x + side:
                if side != 0 and other_x in self.columns:
                    squares += copies * self.columns[other_x][y] * self.columns[other_x][other_y]
        return squares
