# pitfalls: single-parent
from collections import deque
class Solution:
    def findLadders(self, beginWord, endWord, wordList):
        words = set(wordList)
        found = []
        q = deque([[beginWord]])
        while q and not found:
            for _ in range(len(q)):
                path = q.popleft()
                last = path[-1]
                for i in range(len(last)):
                    for k in range(26):
                        new = last[:i] + chr(97 + k) + last[i + 1:]
                        if new in words:
                            words.discard(new)  # bug
                            if new == endWord:
                                found.append(path)  # bug
                            else:
                                q.append(path + [new])
        return found
