// Breadth-first search over the cells. A cell is filled in as it enters the queue, so it enters
// only once.
//
// For an n × n grid: O(n²) time and O(n²) space.

func shortestPathBinaryMatrix(grid [][]int) int {
	if grid[0][0] == 1 {
		return -1
	}
	type cell struct{ row, column, length int }
	n := len(grid)
	grid[0][0] = 1
	for queue := []cell{{0, 0, 1}}; len(queue) > 0; queue = queue[1:] {
		at := queue[0]
		if at.row == n-1 && at.column == n-1 {
			return at.length
		}
		for r := at.row - 1; r <= at.row+1; r++ {
			for c := at.column - 1; c <= at.column+1; c++ {
				if r >= 0 && r < n && c >= 0 && c < n && grid[r][c] == 0 {
					grid[r][c] = 1
					queue = append(queue, cell{r, c, at.length + 1})
				}
			}
		}
	}
	return -1
}
