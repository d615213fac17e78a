func shortestPathBinaryMatrix(grid [][]int) int {
	n := len(grid)
	if grid[0][0] != 0 {
		return -1
	}
	type cell struct{ r, c, d int }
	queue := []cell{{0, 0, 1}}
	grid[0][0] = 1
	for len(queue) > 0 {
		cur := queue[0]
		queue = queue[1:]
		if cur.r == n-1 && cur.c == n-1 {
			return cur.d
		}
		for r := cur.r - 1; r <= cur.r+1; r++ {
			for c := cur.c - 1; c <= cur.c+1; c++ {
				if r < 0 || c < 0 || r >= n || c >= n || grid[r][c] == 1 {
					continue
				}
				grid[r][c] = 1
				queue = append(queue, cell{r, c, cur.d + 1})
			}
		}
	}
	return -1
}
