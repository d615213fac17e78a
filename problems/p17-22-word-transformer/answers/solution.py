# Breadth-first search, in which each word remembers the one that it came from. The ladder is that
# chain from the end, reversed.
#
# For n words of L letters: O(26 · n · L²) time and O(n · L) space.

from collections import deque
from string import ascii_lowercase
from typing import List


class Solution:
    def findLadders(self, beginWord: str, endWord: str, wordList: List[str]) -> List[str]:
        unseen = set(wordList) - {beginWord}
        parent: dict[str, str] = {}
        queue = deque([beginWord])
        while queue:
            word = queue.popleft()
            if word == endWord:
                ladder = [word]
                while ladder[-1] != beginWord:
                    ladder.append(parent[ladder[-1]])
                return ladder[::-1]
            for i in range(len(word)):
                head, tail = word[:i], word[i + 1 :]
                for letter in ascii_lowercase:
                    candidate = head + letter + tail
                    if candidate in unseen:
                        unseen.remove(candidate)
                        parent[candidate] = word
                        queue.append(candidate)
        return []
