# Breadth-first search. Genes leave the queue in order of their mutations, so the end leaves it
# with the fewest.
#
# For n genes of L letters: O(4 · n · L²) time and O(n · L) space.

from collections import deque
from typing import List


class Solution:
    def minMutation(self, startGene: str, endGene: str, bank: List[str]) -> int:
        unseen = set(bank)
        queue = deque([(startGene, 0)])
        while queue:
            gene, mutations = queue.popleft()
            if gene == endGene:
                return mutations
            for i in range(len(gene)):
                for letter in "ACGT":
                    mutant = gene[:i] + letter + gene[i + 1 :]
                    if mutant in unseen:
                        unseen.remove(mutant)
                        queue.append((mutant, mutations + 1))
        return -1
