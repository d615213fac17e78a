// pitfalls: no-wrap
func openLock(deadends []string, target string) int {
	seen := map[string]bool{}
	for _, code := range deadends {
		seen[code] = true
	}
	level := []string{"0000"}
	for turns := 0; len(level) > 0; turns++ {
		following := []string{}
		for _, code := range level {
			if seen[code] {
				continue
			}
			seen[code] = true
			if code == target {
				return turns
			}
			for i := range code {
				digit := int(code[i] - '0')
				for _, other := range []int{(digit + 1) % 10, (digit - 1) % 10} { // bug
					following = append(following, code[:i]+string(rune('0'+other))+code[i+1:])
				}
			}
		}
		level = following
	}
	return -1
}
