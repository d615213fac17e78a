// Breadth-first search by levels, keeping every parent of a word. Then a walk back from the end
// lists the ladders, and meets no dead end.
//
// For n words of L letters: O(26 · n · L²) time and O(26 · n · L) space, plus the answer itself.

func findLadders(beginWord string, endWord string, wordList []string) [][]string {
	unseen := map[string]bool{}
	for _, word := range wordList {
		unseen[word] = true
	}
	parents := map[string][]string{}
	level := map[string]bool{beginWord: true}
	for len(level) > 0 && !level[endWord] {
		// Remove them only now, because several words of a level may lead to the same one.
		for word := range level {
			delete(unseen, word)
		}
		reached := map[string]bool{}
		for word := range level {
			for i := range word {
				letters := []byte(word)
				for letters[i] = 'a'; letters[i] <= 'z'; letters[i]++ {
					if candidate := string(letters); unseen[candidate] {
						parents[candidate] = append(parents[candidate], word)
						reached[candidate] = true
					}
				}
			}
		}
		level = reached
	}
	return laddersBetween(beginWord, endWord, parents)
}

func laddersBetween(first, last string, parents map[string][]string) (ladders [][]string) {
	if first == last {
		return [][]string{{last}}
	}
	for _, parent := range parents[last] {
		for _, ladder := range laddersBetween(first, parent, parents) {
			ladders = append(ladders, append(ladder, last))
		}
	}
	return ladders
}
