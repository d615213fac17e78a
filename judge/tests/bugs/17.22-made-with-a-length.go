func findLadders(beginWord string, endWord string, wordList []string) []string {
	words := map[string]bool{}
	for _, w := range wordList {
		words[w] = true
	}
	after := map[string]string{endWord: ""}
	queue := make([]string, 0)
	if words[endWord] || beginWord == endWord {
		queue = append(queue, endWord)
	}
	words[beginWord] = true
	for len(queue) > 0 {
		word := queue[0]
		queue = queue[1:]
		if word == beginWord {
			path := make([]string, 1) // bug
			for ; word != ""; word = after[word] {
				path = append(path, word)
			}
			return path
		}
		for i := range word {
			b := []byte(word)
			for c := byte('a'); c <= 'z'; c++ {
				b[i] = c
				if _, seen := after[string(b)]; !seen && words[string(b)] {
					after[string(b)] = word
					queue = append(queue, string(b))
				}
			}
		}
	}
	return []string{}
}
