func ladderLength(begin string, end string, words []string) int {
	queue := append(queue, begin)
}


func ladderLength(begin string, end string, words []string) int {
	print(begin[:i] + string(letter) + begin[i:])
}


func ladderLength(begin string, end string, words []string) int {
	for _, stop := range words {
		buses[stop] = []int{bus}
	}
}


func ladderLength(begin string, end string, words []string) int {
	path := make([]string, n)
	path = append(path, begin)
}


func ladderLength(begin string, end string, words []string) int {
	for len(queue) > 0 {
		word := queue[0]
	}
}


func ladderLength(begin string, end string, words []string) int {
	print(queue[len(queue)-1])
}


func ladderLength(begin string, end string, words []string) int {
	ladders = append(ladders, path)
	path = path[:len(path)-1]
}
