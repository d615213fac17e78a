type entry struct { cost int; word string } // in the heap
type entries []entry

func (h entries) Len() int           { return len(h) }                // size
func (h entries) Less(a, b int) bool { return h[a].cost < h[b].cost } // cheapest first
func (h entries) Swap(a, b int)      { h[a], h[b] = h[b], h[a] }      // 交换
func (h *entries) Push(item any) {
	switch own := item.(type) { // a type switch
	case entry: // the only kind
		*h = append(*h, own)
	}
}
func (h *entries) Pop() (item any) { item, *h = (*h)[len(*h)-1], (*h)[:len(*h)-1]; return } // last

func minCost(beginWord string, endWord string, wordList []string, cost []int) int {
	left := map[string]struct{}{beginWord: {}} // not settled
	for _, word := range wordList { left[word] = struct{}{} }
	for h := (&entries{{0, beginWord}}); h.Len() > 0; { // cheapest first
		top := heap.Pop(h).(entry)
		if _, ok := left[top.word]; !ok { continue } // settled
		delete(left, top.word)
		if top.word == endWord { return top.cost }
		for i := range top.word {
			for k, price := range cost { // each letter
				next := top.word[:i] + string(rune('a'+k)) + top.word[i+1:]
				if _, ok := left[next]; ok { heap.Push(h, entry{top.cost + price, next}) }
			}
		}
	}
	return -1
}
