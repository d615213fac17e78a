# Breadth-first search from both ends. The smaller frontier grows by a whole level, until it
# touches the other.
#
# For n words of L letters: O(26 · n · L²) time at worst, and O(n · L) space.

from string import ascii_lowercase
from typing import List


class Solution:
    def ladderLength(self, beginWord: str, endWord: str, wordList: List[str]) -> int:
        if beginWord == endWord:
            return 1
        unseen = set(wordList)
        if endWord not in unseen:
            return 0
        near, far, length = {beginWord}, {endWord}, 2
        unseen -= near | far
        while near:
            if len(near) > len(far):
                near, far = far, near
            variants = {
                word[:i] + letter + word[i + 1 :]
                for word in near
                for i in range(len(word))
                for letter in ascii_lowercase
            }
            if variants & far:
                return length
            near = variants & unseen
            unseen -= near
            length += 1
        return 0
