# pitfalls: counts-per-state start-equals-end short-alphabet
class Solution:
    def minMutation(self, startGene, endGene, bank):
        bank = set(bank)
        if endGene not in bank:  # bug
            return -1
        queue = [startGene]
        mutations = 0
        while queue:
            gene = queue.pop(0)
            if gene == endGene:
                return mutations
            mutations += 1  # bug
            for i in range(len(gene)):
                for base in "ACGU":  # bug
                    new = gene[:i] + base + gene[i + 1:]
                    if new in bank:
                        bank.remove(new)
                        queue.append(new)
        return -1
