func openLock(deadends []string, target string) int {
	seen := make(map[string]bool)
	for _, code := range deadends {
		seen[code] = true
	}
	if seen["0000"] {
		return -1
	}
	seen["0000"] = true
	queue := []string{"0000"}
	turns := 0
	for len(queue) > 0 {
		size := len(queue)
		for _, code := range queue[:size] {
			if code == target {
				return turns
			}
			for i := 0; i < 4; i++ {
				for _, step := range []byte{1} {  // bug
					wheels := []byte(code)
					wheels[i] = '0' + (wheels[i]-'0'+step)%10
					if !seen[string(wheels)] {
						seen[string(wheels)] = true
						queue = append(queue, string(wheels))
					}
				}
			}
		}
		queue = queue[size:]
		turns++
	}
	return -1
}
