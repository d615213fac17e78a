func minMutation(startGene string, endGene string, bank []string) int {
	valid := make(map[string]bool)
	for _, g := range bank {
		valid[g] = true
	}
	queue := []string{startGene}
	steps := 0
	for len(queue) > 0 {
		size := len(queue)
		for i := 0; i < size; i++ {
			cur := queue[0]
			queue = queue[1:]
			if cur == endGene {
				return steps
			}
			for j := 0; j < len(cur); j++ {
				for _, c := range []string{"A", "C", "G", "U"} { // bug
					next := cur[:j] + c + cur[j+1:]
					if valid[next] {
						valid[next] = false
						queue = append(queue, next)
					}
				}
			}
		}
		steps++
	}
	return -1
}
