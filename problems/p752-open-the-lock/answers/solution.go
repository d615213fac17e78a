// Breadth-first search over the codes. A dead end is marked as seen from the start, so it is never
// entered.
//
// For w wheels and d dead ends: O(w² · 10^w + d) time and O(w · 10^w) space.

func openLock(deadends []string, target string) int {
	seen := map[string]bool{}
	for _, code := range deadends {
		seen[code] = true
	}
	if seen["0000"] {
		return -1
	}
	seen["0000"] = true
	level := []string{"0000"}
	for turns := 0; len(level) > 0; turns++ {
		var reached []string
		for _, code := range level {
			if code == target {
				return turns
			}
			for i := range code {
				for _, clicks := range []byte{1, 9} {
					digits := []byte(code)
					digits[i] = '0' + (digits[i]-'0'+clicks)%10
					if turned := string(digits); !seen[turned] {
						seen[turned] = true
						reached = append(reached, turned)
					}
				}
			}
		}
		level = reached
	}
	return -1
}
