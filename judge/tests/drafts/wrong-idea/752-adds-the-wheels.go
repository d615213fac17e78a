// pitfalls: none
func openLock(deadends []string, target string) int {
	for _, dead := range deadends {
		if dead == "0000" {
			return -1
		}
	}
	total := 0
	for _, digit := range target {
		up := int(digit - '0')
		if up > 5 {
			up = 10 - up
		}
		total += up
	}
	return total
}
