# Breadth-first search measures each word's distance from the end. Then a walk from the start
# steps only to nearer words, and so meets no dead end.
#
# For n words of L letters: O(26 · n · L²) time and O(26 · n · L) space, plus the answer itself.

from collections import defaultdict, deque
from string import ascii_lowercase
from typing import List, Set


class Solution:
    def find_ladders(self, start: str, end: str, dict: Set[str]) -> List[List[str]]:
        words = dict | {start}
        distance = {end: 0}
        nearer = defaultdict(list)
        queue = deque([end])
        while queue and queue[0] != start:
            word = queue.popleft()
            for i in range(len(word)):
                head, tail = word[:i], word[i + 1 :]
                for letter in ascii_lowercase:
                    candidate = head + letter + tail
                    if candidate not in words:
                        continue
                    if candidate not in distance:
                        distance[candidate] = distance[word] + 1
                        queue.append(candidate)
                    if distance[candidate] > distance[word]:
                        nearer[candidate].append(word)

        ladders = []

        def walk(path: list[str]) -> None:
            if path[-1] == end:
                ladders.append(path.copy())
            for word in nearer[path[-1]]:
                path.append(word)
                walk(path)
                path.pop()

        walk([start])
        return ladders
