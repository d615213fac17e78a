// ladderLength searches by levels. 按层搜索
func ladderLength(beginWord string, endWord string, wordList []string) (length int) { // named result
	left := make(map[string]bool, len(wordList)) // unused
	for _, word := range wordList { left[word] = true } // one line
	var ( // a group
		level = []string{beginWord} // now
		below []string              // next
	)
	visit := func(letters []byte) { // try one
		if word := string(letters); left[word] { // with a statement
			delete(left, word) // used
			below = append(below, word)
		}
	}
	for length = 1; len(level) > 0; level, below, length = below, nil, length+1 { // swap
		for _, word := range level {
			if word == endWord { return } // bare return
			letters := []byte(word)
			for i, own := range letters { // places
				for letters[i] = 'a'; letters[i] <= 'z'; letters[i]++ { visit(letters) } // letters
				letters[i] = own // restore
			}
		}
	}
	return 0 // none
}
