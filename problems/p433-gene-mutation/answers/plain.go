// Breadth-first search. Genes leave the queue in order of their mutations, so the end leaves it
// with the fewest.
//
// For n genes of L letters: O(4 · n · L²) time and O(n · L) space.

func minMutation(startGene string, endGene string, bank []string) int {
	unseen := map[string]bool{}
	for _, gene := range bank {
		unseen[gene] = true
	}
	level := []string{startGene}
	for mutations := 0; len(level) > 0; mutations++ {
		var reached []string
		for _, gene := range level {
			if gene == endGene {
				return mutations
			}
			for i := range gene {
				for _, letter := range "ACGT" {
					if mutant := gene[:i] + string(letter) + gene[i+1:]; unseen[mutant] {
						delete(unseen, mutant)
						reached = append(reached, mutant)
					}
				}
			}
		}
		level = reached
	}
	return -1
}
