# pitfalls: counts-per-state
from collections import defaultdict, deque
class Solution:
    def ladderLength(self, beginWord, endWord, wordList):
        if endWord not in wordList:
            return 0
        buckets = defaultdict(list)
        for word in wordList:
            for j in range(len(word)):
                buckets[word[:j] + "*" + word[j + 1:]].append(word)
        seen = {beginWord}
        q = deque([beginWord])
        res = 1
        while q:
            word = q.popleft()
            if word == endWord:
                return res
            for j in range(len(word)):
                for nei in buckets[word[:j] + "*" + word[j + 1:]]:
                    if nei not in seen:
                        seen.add(nei)
                        q.append(nei)
            res += 1  # bug
        return 0
