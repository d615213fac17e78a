func findLadders(beginWord string, endWord string, wordList []string) [][]string {
	dist := map[string]int{beginWord: 1}
	parents := map[string][]string{}
	queue := []string{beginWord}
	for len(queue) > 0 {
		word := queue[0]
		queue = queue[1:]
		for _, other := range wordList {
			if !adjacent(word, other) {
				continue
			}
			if dist[other] == 0 {
				dist[other] = dist[word] + 1
				queue = append(queue, other)
			}
			if dist[other] == dist[word]+1 {
				parents[other] = append(parents[other], word)
			}
		}
	}
	result := [][]string{}
	path := make([]string, dist[endWord])
	var fill func(word string)
	fill = func(word string) {
		path[dist[word]] = word // bug
		if word == beginWord {
			result = append(result, append([]string{}, path...))
		}
		for _, p := range parents[word] {
			fill(p)
		}
	}
	if dist[endWord] > 0 {
		fill(endWord)
	}
	return result
}

func adjacent(a, b string) bool {
	n := 0
	for i := range a {
		if a[i] != b[i] {
			n++
		}
	}
	return n == 1
}
