class Solution:
    def minMutation(self, startGene, endGene, bank):
        def one_apart(a, b):
            diff = 0
            for x, y in zip(a, b):
                if x != y:
                    diff =+ 1  # bug
            return diff == 1

        level, seen, steps = [startGene], {startGene}, 0
        while level:
            following = []
            for gene in level:
                if gene == endGene:
                    return steps
                for other in bank:
                    if other not in seen and one_apart(gene, other):
                        seen.add(other)
                        following.append(other)
            level = following
            steps += 1
        return -1
