# pitfalls: late-visited-mark depth-first
from collections import deque
class Solution:
    def findLadders(self, beginWord, endWord, wordList):
        words = set(wordList)
        answers = []
        q = deque([[beginWord]])
        while q:
            path = q.popleft()
            word = path[-1]
            if word == endWord:
                answers.append(path)  # bug
                continue
            words.discard(word)  # bug
            for i in range(len(word)):
                for c in "abcdefghijklmnopqrstuvwxyz":
                    w = word[:i] + c + word[i + 1:]
                    if w in words:
                        q.append(path + [w])
        return answers
