// pitfalls: dead-start
func openLock(deadends []string, target string) int {
	dist := map[string]int{"0000": 0}
	for _, d := range deadends {
		dist[d] = -1
	}
	q := []string{"0000"} // bug
	for len(q) > 0 {
		s := q[0]
		q = q[1:]
		if s == target {
			return dist[s]
		}
		for i := 0; i < 4; i++ {
			for _, add := range []byte{1, 9} {
				t := s[:i] + string('0'+(s[i]-'0'+add)%10) + s[i+1:]
				if dist[t] == 0 { // bug
					dist[t] = dist[s] + 1
					q = append(q, t)
				}
			}
		}
	}
	return -1
}
