// Breadth-first search, in which each word remembers the one that it came from. The ladder is that
// chain from the end, reversed.
//
// For n words of L letters: O(26 · n · L²) time and O(n · L) space.

func findLadders(beginWord string, endWord string, wordList []string) []string {
	unseen := map[string]bool{}
	for _, word := range wordList {
		unseen[word] = true
	}
	delete(unseen, beginWord)
	parent := map[string]string{}
	for queue := []string{beginWord}; len(queue) > 0; queue = queue[1:] {
		word := queue[0]
		if word == endWord {
			return ladderTo(word, parent)
		}
		for i := range word {
			letters := []byte(word)
			for letters[i] = 'a'; letters[i] <= 'z'; letters[i]++ {
				if candidate := string(letters); unseen[candidate] {
					delete(unseen, candidate)
					parent[candidate] = word
					queue = append(queue, candidate)
				}
			}
		}
	}
	return nil
}

func ladderTo(word string, parent map[string]string) []string {
	if before, found := parent[word]; found {
		return append(ladderTo(before, parent), word)
	}
	return []string{word}
}
