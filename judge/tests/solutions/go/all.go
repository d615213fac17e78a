func findLadders(begin string, end string, words []string) [][]string {
	unseen, parents := map[string]bool{}, map[string][]string{} // END
	for _, word := range words {
		unseen[word] = true
	}
	for level := []string{begin}; len(level) > 0 && parents[end] == nil; {
		for _, word := range level {
			delete(unseen, word)
		}
		var reached []string
		for _, word := range level {
			for change := 0; change < 26*len(word); change++ {
				if next := word[:change/26] + string(rune('a'+change%26)) + word[change/26+1:]; unseen[next] {
					if parents[next] == nil {
						reached = append(reached, next)
					}
					parents[next] = append(parents[next], word)
				}
			}
		}
		level = reached
	}
	return ladders(begin, end, parents)
}

func ladders(begin, word string, parents map[string][]string) (all [][]string) {
	if word == begin {
		return [][]string{{word}}
	}
	for _, parent := range parents[word] {
		for _, ladder := range ladders(begin, parent, parents) {
			all = append(all, append(ladder, word))
		}
	}
	return
}
