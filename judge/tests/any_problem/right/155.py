# Input
# ["MinStack","push","getMin"]
# [[],[2],[]]
# Output
# [null,null,2]
class MinStack:
    def __init__(self): self.s = []
    def push(self, val: int) -> None: self.s.append(val)
    def getMin(self) -> int: return min(self.s)
