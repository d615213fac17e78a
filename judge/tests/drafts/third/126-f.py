# pitfalls: unreversed-path single-parent
from collections import deque, defaultdict
class Solution:
    def findLadders(self, beginWord, endWord, wordList):
        words = set(wordList)
        level = {beginWord: 0}
        parents = defaultdict(list)
        q = deque([beginWord])
        while q:
            u = q.popleft()
            for v in words:
                if sum(a != b for a, b in zip(u, v)) == 1 and v not in level:  # bug
                    level[v] = level[u] + 1
                    parents[v].append(u)
                    q.append(v)
        def paths(v):
            if v == beginWord:
                return [[v]]
            return [[v] + rest for u in parents[v] for rest in paths(u)]  # bug
        return paths(endWord)
