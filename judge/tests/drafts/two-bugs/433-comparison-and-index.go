// pitfalls: counts-per-state
func oneApart(a, b string) bool {
	diff := 0
	for i := range a {
		if a[i] == b[i] {  // bug
			diff++
		}
	}
	return diff == 1
}

func minMutation(startGene string, endGene string, bank []string) int {
	steps := map[string]int{startGene: 0}
	queue := []string{startGene}
	for i := 0; i < len(queue); i++ {
		gene := queue[i]
		if gene == endGene {
			return i  // bug
		}
		for _, other := range bank {
			if _, seen := steps[other]; !seen && oneApart(gene, other) {
				steps[other] = steps[gene] + 1
				queue = append(queue, other)
			}
		}
	}
	return -1
}
