# Breadth-first search by levels, keeping every parent of a word. Then a walk back from the end
# lists the ladders, and meets no dead end.
#
# For n words of L letters: O(26 · n · L²) time and O(26 · n · L) space, plus the answer itself.

from collections import defaultdict
from string import ascii_lowercase
from typing import List


class Solution:
    def findLadders(self, beginWord: str, endWord: str, wordList: List[str]) -> List[List[str]]:
        unseen = set(wordList)
        parents: dict[str, list[str]] = defaultdict(list)
        level = {beginWord}
        while level and endWord not in level:
            # Remove them only now, because several words of a level may lead to the same one.
            unseen -= level
            reached = set()
            for word in level:
                for i in range(len(word)):
                    head, tail = word[:i], word[i + 1 :]
                    for letter in ascii_lowercase:
                        candidate = head + letter + tail
                        if candidate in unseen:
                            parents[candidate].append(word)
                            reached.add(candidate)
            level = reached

        def ladders_to(word: str) -> list[list[str]]:
            if word == beginWord:
                return [[word]]
            return [ladder + [word] for parent in parents[word] for ladder in ladders_to(parent)]

        return ladders_to(endWord)
