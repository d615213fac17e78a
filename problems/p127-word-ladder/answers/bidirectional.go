// Breadth-first search from both ends. The smaller frontier grows by a whole level, until it
// touches the other.
//
// For n words of L letters: O(26 · n · L²) time at worst, and O(n · L) space.

func ladderLength(beginWord string, endWord string, wordList []string) int {
	if beginWord == endWord {
		return 1
	}
	unseen := map[string]bool{}
	for _, word := range wordList {
		unseen[word] = true
	}
	if !unseen[endWord] {
		return 0
	}
	delete(unseen, beginWord)
	delete(unseen, endWord)
	near, far := map[string]bool{beginWord: true}, map[string]bool{endWord: true}
	for length := 2; len(near) > 0; length++ {
		if len(near) > len(far) {
			near, far = far, near
		}
		reached := map[string]bool{}
		for word := range near {
			for i := range word {
				letters := []byte(word)
				for letters[i] = 'a'; letters[i] <= 'z'; letters[i]++ {
					candidate := string(letters)
					if far[candidate] {
						return length
					}
					if unseen[candidate] {
						delete(unseen, candidate)
						reached[candidate] = true
					}
				}
			}
		}
		near = reached
	}
	return 0
}
