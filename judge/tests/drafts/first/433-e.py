# pitfalls: no-path-value
class Solution:
    def minMutation(self, startGene, endGene, bank):
        queue, seen = deque([(startGene, 0)]), {startGene}
        while queue:
            gene, count = queue.popleft()
            if gene == endGene:
                return count
            for i in range(8):
                for letter in "ACGT":
                    new = gene.replace(gene[i], letter)  # bug
                    if new in bank and new not in seen:
                        seen.add(new)
                        queue.append((new, count + 1))
        return 0  # bug
