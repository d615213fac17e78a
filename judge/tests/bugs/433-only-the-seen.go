func minMutation(startGene string, endGene string, bank []string) int {
	dist := map[string]int{startGene: 0}
	queue := []string{startGene}
	for len(queue) > 0 {
		gene := queue[0]
		queue = queue[1:]
		for _, other := range bank {
			diff := 0
			for i := range gene {
				if gene[i] != other[i] {
					diff++
				}
			}
			if _, seen := dist[other]; seen && diff == 1 { // bug
				dist[other] = dist[gene] + 1
				queue = append(queue, other)
			}
		}
	}
	if d, ok := dist[endGene]; ok {
		return d
	}
	return -1
}
