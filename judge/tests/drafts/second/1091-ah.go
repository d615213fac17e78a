// pitfalls: no-path-value
func shortestPathBinaryMatrix(grid [][]int) int {
	n := len(grid)
	if grid[0][0] != 0 {
		return -1
	}
	grid[0][0] = 1
	queue := [][2]int{{0, 0}}
	for len(queue) > 0 {
		p := queue[0]
		queue = queue[1:]
		for dr := -1; dr <= 1; dr++ {
			for dc := -1; dc <= 1; dc++ {
				r, c := p[0]+dr, p[1]+dc
				if r < 0 || c < 0 || r > n || c > n || grid[r][c] != 0 { // bug
					continue
				}
				grid[r][c] = grid[p[0]][p[1]] + 1
				queue = append(queue, [2]int{r, c})
			}
		}
	}
	return grid[n-1][n-1] // bug
}
