# Breadth-first search. Words leave the queue in order of their distance, so the first ladder to
# reach the end is a shortest one.
#
# For n words of L letters: O(26 · n · L²) time and O(n · L) space.

from collections import deque
from string import ascii_lowercase
from typing import List


class Solution:
    def ladderLength(self, beginWord: str, endWord: str, wordList: List[str]) -> int:
        unseen = set(wordList)
        queue = deque([(beginWord, 1)])
        while queue:
            word, length = queue.popleft()
            if word == endWord:
                return length
            for i in range(len(word)):
                head, tail = word[:i], word[i + 1 :]
                for letter in ascii_lowercase:
                    candidate = head + letter + tail
                    if candidate in unseen:
                        unseen.remove(candidate)
                        queue.append((candidate, length + 1))
        return 0
