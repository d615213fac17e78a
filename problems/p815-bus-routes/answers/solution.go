// Breadth-first search over the buses. Each bus is boarded once, and each stop's buses are read
// once.
//
// For s stops in all the routes together: O(s) time and O(s) space.

func numBusesToDestination(routes [][]int, source int, target int) int {
	if source == target {
		return 0
	}
	busesAt := map[int][]int{}
	for bus, route := range routes {
		for _, stop := range route {
			busesAt[stop] = append(busesAt[stop], bus)
		}
	}

	// For each bus, how many are taken up to and with it. Zero means not boarded.
	taken := make([]int, len(routes))
	var queue []int
	board := func(stop, count int) {
		for _, bus := range busesAt[stop] {
			if taken[bus] == 0 {
				taken[bus] = count
				queue = append(queue, bus)
			}
		}
		delete(busesAt, stop)
	}
	for board(source, 1); len(queue) > 0; queue = queue[1:] {
		bus := queue[0]
		for _, stop := range routes[bus] {
			if stop == target {
				return taken[bus]
			}
			board(stop, taken[bus]+1)
		}
	}
	return -1
}
