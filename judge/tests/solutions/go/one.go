func findLadders(beginWord string, endWord string, wordList []string) (path []string) {
	unseen := map[string]bool{}
	for _, word := range wordList {
		unseen[word] = true
	}
	var extend func(string) bool
	extend = func(word string) bool {
		path, unseen[word] = append(path, word), false
		for change := 0; change < 26*len(word) && word != endWord; change++ {
			next := word[:change/26] + string(rune('a'+change%26)) + word[change/26+1:]
			if unseen[next] && extend(next) {
				return true
			}
		}
		if word != endWord {
			path = path[:len(path)-1]
		}
		return word == endWord
	}
	extend(beginWord)
	return
}
