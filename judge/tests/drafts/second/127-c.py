# pitfalls: none
class Solution:
    def ladderLength(self, beginWord, endWord, wordList):
        def close(a, b):
            diff = 0
            for x, y in zip(a, b):
                if x != y:
                    diff += 1
                return diff == 1  # bug
        queue = [(beginWord, 1)]
        while queue:
            word, n = queue.pop(0)
            if word == endWord:
                return n
            for other in wordList:
                if close(word, other):
                    wordList.remove(other)  # bug
                    queue.append((other, n + 1))
        return 0
