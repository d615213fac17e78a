func shortestPathBinaryMatrix(grid [][]int) int {
	n := len(grid)
	if grid[0][0] == 1 {
		return -1
	}
	dirs := [][]int{{0, 1}, {1, 0}, {0, -1}, {-1, 0}, {1, 1}, {1, -1}, {-1, 1}, {-1, -1}}
	q := [][]int{{0, 0, 1}}
	grid[0][0] = 1
	for len(q) > 0 {
		cell := q[0]
		q = q[1:]
		if cell[0] == n && cell[1] == n { // bug
			return cell[2]
		}
		for _, d := range dirs {
			x, y := cell[0]+d[0], cell[1]+d[1]
			if x >= 0 && y >= 0 && x < n && y < n && grid[x][y] == 0 {
				grid[x][y] = 1
				q = append(q, []int{x, y, cell[2] + 1})
			}
		}
	}
	return -1
}
