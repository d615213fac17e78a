class MinStack:
    # A second stack has each number that was the least when it came. Copies are kept too.
    def __init__(self) -> None:
        self.numbers: list[int] = []
        self.minimums: list[int] = []

    def push(self, val: int) -> None:
        self.numbers.append(val)
        if not self.minimums or val <= self.minimums[-1]:
            self.minimums.append(val)

    def pop(self) -> None:
        if self.numbers.pop() == self.minimums[-1]:
            self.minimums.pop()

    def top(self) -> int:
        return self.numbers[-1]

    def getMin(self) -> int:
        return self.minimums[-1]
