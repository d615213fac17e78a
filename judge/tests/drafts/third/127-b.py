# pitfalls: no-path-value
from collections import deque
from string import ascii_lowercase
class Solution:
    def ladderLength(self, beginWord, endWord, wordList):
        bank = set(wordList)
        q = deque()
        q.append((beginWord, 1))
        while q:
            word, length = q.popleft()
            if word == endWord:
                return length
            for i in range(len(word)):
                for letter in ascii_lowercase:
                    candidate = word[:i] + letter + word[i + 1:]
                    if candidate in bank:
                        bank.remove(candidate)
                        length += 1  # bug
                        q.append((candidate, length))
        return length  # bug
