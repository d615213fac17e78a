# pitfalls: unreversed-path unreset-buffer
from collections import deque
class Solution:
    def findLadders(self, beginWord, endWord, wordList):
        todo = set(wordList)
        prev = {beginWord: None}
        q = deque([beginWord])
        while q:
            cur = q.popleft()
            if cur == endWord:
                path = []
                while prev[cur]:  # bug
                    path.append(cur)
                    cur = prev[cur]
                return path  # bug
            chars = list(cur)
            for i in range(len(chars)):
                for c in range(ord("a"), ord("z") + 1):
                    chars[i] = chr(c)  # bug
                    s = "".join(chars)
                    if s in todo and s not in prev:
                        prev[s] = cur
                        q.append(s)
        return []
