// pitfalls: counts-stops
func numBusesToDestination(routes [][]int, source int, target int) int {
	next := map[int][]int{}
	for _, r := range routes {
		for i := range r {
			next[r[i]] = append(next[r[i]], r[(i+1)%len(r)]) // bug
		}
	}
	dist := map[int]int{source: 0}
	for q := []int{source}; len(q) > 0; q = q[1:] {
		if q[0] == target {
			return dist[target]
		}
		for _, s := range next[q[0]] {
			if _, ok := dist[s]; !ok {
				dist[s] = dist[q[0]] + 1
				q = append(q, s)
			}
		}
	}
	return -1
}
