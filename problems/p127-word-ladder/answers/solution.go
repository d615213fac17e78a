// Breadth-first search. Words leave the queue in order of their distance, so the first ladder to
// reach the end is a shortest one.
//
// For n words of L letters: O(26 · n · L²) time and O(n · L) space.

func ladderLength(beginWord string, endWord string, wordList []string) int {
	unseen := map[string]bool{}
	for _, word := range wordList {
		unseen[word] = true
	}
	level := []string{beginWord}
	for length := 1; len(level) > 0; length++ {
		var reached []string
		for _, word := range level {
			if word == endWord {
				return length
			}
			for i := range word {
				letters := []byte(word)
				for letters[i] = 'a'; letters[i] <= 'z'; letters[i]++ {
					if candidate := string(letters); unseen[candidate] {
						delete(unseen, candidate)
						reached = append(reached, candidate)
					}
				}
			}
		}
		level = reached
	}
	return 0
}
