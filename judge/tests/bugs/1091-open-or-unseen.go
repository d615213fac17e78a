func shortestPathBinaryMatrix(grid [][]int) int {
	n := len(grid)
	if grid[0][0] == 1 {
		return -1
	}
	steps := map[[2]int]int{{0, 0}: 1}
	queue := [][2]int{{0, 0}}
	for len(queue) > 0 {
		cell := queue[0]
		queue = queue[1:]
		if cell == [2]int{n - 1, n - 1} {
			return steps[cell]
		}
		for r := cell[0] - 1; r <= cell[0]+1; r++ {
			for c := cell[1] - 1; c <= cell[1]+1; c++ {
				if r < 0 || c < 0 || r >= n || c >= n {
					continue
				}
				next := [2]int{r, c}
				if grid[r][c] == 0 || steps[next] == 0 { // bug
					steps[next] = steps[cell] + 1
					queue = append(queue, next)
				}
			}
		}
	}
	return -1
}
