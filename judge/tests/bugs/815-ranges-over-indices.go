func numBusesToDestination(routes [][]int, source int, target int) int {
	buses := make(map[int][]int)
	for bus, route := range routes {
		for stop := range route { // bug
			buses[stop] = append(buses[stop], bus)
		}
	}
	used := make([]bool, len(routes))
	rides := map[int]int{source: 0}
	queue := []int{source}
	for head := 0; head < len(queue); head++ {
		stop := queue[head]
		if stop == target {
			return rides[stop]
		}
		for _, bus := range buses[stop] {
			if used[bus] {
				continue
			}
			used[bus] = true
			for _, next := range routes[bus] {
				if _, ok := rides[next]; !ok {
					rides[next] = rides[stop] + 1
					queue = append(queue, next)
				}
			}
		}
	}
	return -1
}
