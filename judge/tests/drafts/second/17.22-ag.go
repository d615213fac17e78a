// pitfalls: none
func findLadders(beginWord string, endWord string, wordList []string) []string {
	used := make([]bool, len(wordList))
	queue := [][]string{{beginWord}}
	for len(queue) > 0 {
		path := queue[0]
		queue = queue[1:]
		last := path[len(path)-1]
		if last == endWord {
			return path
		}
		for i, w := range wordList {
			diff := 0
			for j := range w {
				if w[j] != last[j] {
					diff++
				}
			}
			if !used[i] && diff == 1 {
				used[i] = true
				queue = append(queue, append(path, w)) // bug
			}
		}
	}
	return []string{}
}
