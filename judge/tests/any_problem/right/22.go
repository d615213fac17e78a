// Input: n = 2
// Output: ["(())","()()"]
func generateParenthesis(n int) []string {
	if n == 0 { return []string{""} }
	var out []string
	for i := n - 1; i >= 0; i-- {
		for _, a := range generateParenthesis(i) { for _, b := range generateParenthesis(n - 1 - i) { out = append(out, "("+a+")"+b) } }
	}
	return out
}
