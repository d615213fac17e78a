func ladderLength(beginWord string, endWord string, wordList []string) int {
	unused := map[string]bool{}
	for _, w := range wordList {
		unused[w] = true
	}
	queue := []string{beginWord}
	for steps := 1; len(queue) > 0; steps++ {
		var next []string
		for _, word := range queue {
			if word == endWord {
				return steps
			}
			for i := range word {
				for c := 'a'; c <= 'z'; c++ {
					w := word[:i] + string(c) + word[i+1:]
					if unused[w] {
						unused[w] = false
						next = append(queue, w) // bug
					}
				}
			}
		}
		queue = next
	}
	return 0
}
