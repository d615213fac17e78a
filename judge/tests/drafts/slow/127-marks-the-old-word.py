# pitfalls: late-visited-mark
from collections import defaultdict, deque

class Solution:
    def ladderLength(self, beginWord, endWord, wordList):
        if endWord not in wordList:
            return 0
        groups = defaultdict(list)
        for w in wordList:
            for i in range(len(w)):
                groups[w[:i] + "_" + w[i + 1:]].append(w)
        visited = {beginWord}
        q = deque([(beginWord, 1)])
        while q:
            w, d = q.popleft()
            for i in range(len(w)):
                for other in groups[w[:i] + "_" + w[i + 1:]]:
                    if other == endWord:
                        return d + 1
                    if other not in visited:
                        visited.add(w)  # bug
                        q.append((other, d + 1))
        return 0
