# pitfalls: none
class Solution:
    def minMutation(self, startGene, endGene, bank):
        bank = set(bank)
        level = [startGene]
        count = 0
        while level:
            new_level = []
            for gene in level:
                if gene == endGene:
                    return count
                letters = list(gene)
                for i in range(8):
                    old = letters[i]
                    for ch in "ACGT":
                        letters[i] = ch
                        candidate = "".join(letters)
                        if candidate in bank:
                            bank.remove(candidate)
                            new_level.append(gene)  # bug
                    letters[i] = old
            level = new_level
            count += 1
        return -1
