class Solution:
    def minMutation(self, startGene, endGene, bank):
        best = {startGene: 0}

        def walk(gene):
            for other in bank:
                if sum(a != b for a, b in zip(gene, other)) == 1:
                    if other not in best or best[other] < best[gene] + 1:  # bug
                        best[other] = best[gene] + 1
                        walk(other)

        walk(startGene)
        return best.get(endGene, -1)
