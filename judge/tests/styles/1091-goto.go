func shortestPathBinaryMatrix(grid [][]int) int {
	type cell = [2]int // local alias
	const open = 0     // a constant
	n, cells := len(grid), []cell{{}} // start
	var here cell
	if grid[0][0] != open { goto none } // blocked
	grid[0][0] = 1
next: // 标签
	if len(cells) == 0 {
		goto none
	} else if here, cells = cells[0], cells[1:]; here == (cell{n - 1, n - 1}) { // take
		return grid[n-1][n-1]
	}
ways:
	for way := 0; way < 9; way++ { // nine
		r, c := here[0]+way/3-1, here[1]+way%3-1
		switch {
		case r < 0, c < 0, r == n, c == n: // outside
			continue ways
		case grid[r][c] == open: // new
			grid[r][c], cells = grid[here[0]][here[1]]+1, append(cells, cell{r, c})
		}
	}
	goto next
none: // no path
	return -1
}
