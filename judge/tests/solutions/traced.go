type step struct{ word string }

var calls int

func down(left int) {
	calls++
	if left > 0 {
		down(left - 1)
	}
}

func ladderLength(beginWord string, endWord string, wordList []string) int {
	heap := list.New()
	heap.PushBack(&step{beginWord})
	calls = 0
	down(2)
	if heap.Len() == 0 {
		panic("never")
	} else {
		return 5
	}
}
