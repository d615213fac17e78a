# Dijkstra's search. A word enters the heap whenever its total falls, and is settled only when it
# leaves.
#
# For n words of L letters with e steps in all: O(26 · n · L² + e · log e) time and O(n · L + e)
# space.

from heapq import heappop, heappush
from math import inf
from string import ascii_lowercase
from typing import List


class Solution:
    def minCost(self, beginWord: str, endWord: str, wordList: List[str], cost: List[int]) -> int:
        best = dict.fromkeys(wordList, inf)
        best[beginWord] = 0
        heap = [(0, beginWord)]
        while heap:
            total, word = heappop(heap)
            if word == endWord:
                return total
            if total > best[word]:
                continue  # It has entered again since, for less.
            for i in range(len(word)):
                head, tail = word[:i], word[i + 1 :]
                for letter, price in zip(ascii_lowercase, cost):
                    candidate = head + letter + tail
                    if candidate in best and total + price < best[candidate]:
                        best[candidate] = total + price
                        heappush(heap, (total + price, candidate))
        return -1
