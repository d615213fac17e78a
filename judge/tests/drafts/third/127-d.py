# pitfalls: unreset-buffer no-visited-set
from collections import deque
class Solution:
    def ladderLength(self, beginWord, endWord, wordList):
        if not endWord in wordList:
            return 0
        words, visited = set(wordList), set()
        queue, level = deque([beginWord]), 1
        while queue:
            for _ in range(len(queue)):
                current = queue.popleft()
                if current == endWord:
                    return level
                letters = list(current)
                for i in range(len(letters)):
                    for k in range(26):
                        letters[i] = chr(ord("a") + k)  # bug
                        changed = str(letters)  # bug
                        if changed in words and changed not in visited:
                            visited.add(current)  # bug
                            queue.append(changed)
            level += 1
        return 0
