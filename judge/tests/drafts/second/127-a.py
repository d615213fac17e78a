# pitfalls: counts-steps no-path-value
from collections import deque
class Solution:
    def ladderLength(self, beginWord, endWord, wordList):
        words = set(wordList)
        q = deque([beginWord])
        steps = 0  # bug
        while q:
            for _ in range(len(q)):
                w = q.popleft()
                if w == endWord:
                    return steps
                for i in range(len(w)):
                    for c in "abcdefghijklmnopqrstuvwxyz":
                        nw = w[:i] + c + w[i:]  # bug
                        if nw in words:
                            words.remove(nw)
                            q.append(nw)
            steps += 1
        return -1  # bug
