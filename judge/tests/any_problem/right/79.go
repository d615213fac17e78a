// Input: board = [["A","B"],["D","C"]], word = "ABCD"
// Output: true
func exist(board [][]byte, word string) bool {
	var dfs func(r, c, k int) bool
	dfs = func(r, c, k int) bool {
		if k == len(word) { return true }
		if r < 0 || c < 0 || r >= len(board) || c >= len(board[0]) || board[r][c] != word[k] { return false }
		board[r][c] = '#'
		defer func() { board[r][c] = word[k] }()
		return dfs(r+1, c, k+1) || dfs(r-1, c, k+1) || dfs(r, c+1, k+1) || dfs(r, c-1, k+1)
	}
	for r := range board { for c := range board[r] { if dfs(r, c, 0) { return true } } }
	return false
}
