// pitfalls: counts-steps
func minMutation(startGene string, endGene string, bank []string) int {
	seen := make(map[string]bool)
	cur := []string{startGene}
	for step := 1; len(cur) > 0; step++ { // bug
		var next []string
		for _, g := range cur {
			if g == endGene {
				return step
			}
			for _, b := range bank {
				d := 0
				for i := 0; i < len(b)-1; i++ { // bug
					if b[i] != g[i] {
						d++
					}
				}
				if d == 1 && !seen[b] {
					seen[b] = true
					next = append(next, b)
				}
			}
		}
		cur = next
	}
	return -1
}
