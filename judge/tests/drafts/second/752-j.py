# pitfalls: none
class Solution:
    def openLock(self, deadends, target):
        if "0000" in deadends:
            return -1
        visited = set(deadends)
        level = [[0, 0, 0, 0]]
        turns = 0
        while level:
            following = []
            for wheels in level:
                if wheels == target:  # bug
                    return turns
                for i in range(4):
                    for d in (1, 9):
                        other = wheels[:]
                        other[i] = (other[i] + d) % 10
                        key = "".join(map(str, other))
                        if key not in visited:
                            visited.add(key)
                            following.append(other)
            level = following
            turns += 1
        return -1
