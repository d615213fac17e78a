// pitfalls: none
func numBusesToDestination(routes [][]int, source int, target int) int {
	buses := map[int][]int{}
	for bus, route := range routes {
		for stop := range route { // bug
			buses[stop] = append(buses[stop], bus)
		}
	}
	count, taken, queue := map[int]int{source: 0}, map[int]bool{}, []int{source}
	for ; len(queue) > 0; queue = queue[1:] {
		for _, bus := range buses[queue[0]] {
			if !taken[bus] {
				taken[bus] = true
				for _, stop := range routes[bus] {
					if _, ok := count[stop]; !ok {
						count[stop] = count[queue[0]] + 1
						queue = append(queue, stop)
					}
				}
			}
		}
	}
	return count[target] // bug
}
