// pitfalls: unreset-buffer counts-per-state
func ladderLength(beginWord string, endWord string, wordList []string) int {
	dict := map[string]bool{}
	for _, w := range wordList {
		dict[w] = true
	}
	queue := []string{beginWord}
	steps := 1
	for len(queue) > 0 {
		word := queue[0]
		queue = queue[1:]
		if word == endWord {
			return steps
		}
		b := []byte(word)
		for i := range b {
			for c := byte('a'); c <= 'z'; c++ {
				b[i] = c // bug
				if dict[string(b)] {
					delete(dict, string(b))
					queue = append(queue, string(b))
				}
			}
		}
		steps++ // bug
	}
	return 0
}
