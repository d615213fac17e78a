from collections import deque


class Solution:
    def ladderLength(self, beginWord, endWord, wordList):
        left = set(wordList)
        q = deque([beginWord])
        level = 1
        while q:
            for _ in range(len(q)):
                cur = q.popleft()
                if cur == endWord:
                    return level
                for i in range(len(cur)):
                    for ch in string.ascii_lowercase:
                        nxt = cur[:i] + ch + cur[i + 1:]
                        if nxt in left:
                            left.remove(nxt)
                            q.append(nxt)
                level += 1  # bug
        return 0
