// Breadth-first search measures each word's distance from the end. Then a walk from the start
// steps only to nearer words, and so meets no dead end.
//
// For n words of L letters: O(26 · n · L²) time and O(26 · n · L) space, plus the answer itself.

func FindLadders(start string, end string, dict map[string]struct{}) [][]string {
	dict[start] = struct{}{}
	distance := map[string]int{end: 0}
	nearer := map[string][]string{}
	for queue := []string{end}; len(queue) > 0 && queue[0] != start; queue = queue[1:] {
		word := queue[0]
		for i := range word {
			letters := []byte(word)
			for letters[i] = 'a'; letters[i] <= 'z'; letters[i]++ {
				candidate := string(letters)
				if _, listed := dict[candidate]; !listed {
					continue
				}
				if _, seen := distance[candidate]; !seen {
					distance[candidate] = distance[word] + 1
					queue = append(queue, candidate)
				}
				if distance[candidate] > distance[word] {
					nearer[candidate] = append(nearer[candidate], word)
				}
			}
		}
	}

	var ladders [][]string
	var walk func(path []string)
	walk = func(path []string) {
		word := path[len(path)-1]
		if word == end {
			ladders = append(ladders, append([]string{}, path...))
		}
		for _, next := range nearer[word] {
			walk(append(path, next))
		}
	}
	walk([]string{start})
	return ladders
}
