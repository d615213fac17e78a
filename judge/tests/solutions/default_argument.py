class Solution:
    def minMutation(self, startGene, endGene, bank):
        return self.search({startGene}, endGene, bank, 0)

    def search(self, level, end, bank, steps, seen=set()):
        if not level:
            return -1
        if end in level:
            return steps
        below = set()
        for gene in level:
            for other in bank:
                if other not in seen and sum(a != b for a, b in zip(gene, other)) == 1:
                    seen.add(other)
                    below.add(other)
        return self.search(below, end, bank, steps + 1)
