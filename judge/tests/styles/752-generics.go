type queue[T any] struct{ items []T } // generic

func (q *queue[T]) push(items ...T) { q.items = append(q.items, items...) } // variadic
func (q *queue[T]) pop() (item T, ok bool) { // two results
	if ok = len(q.items) > 0; ok { // assign
		item, q.items = q.items[0], q.items[1:]
	}
	return // 返回
}

var units = func() (all []int) { // at start-up
	for unit := 1; unit < 10000; unit *= 10 { all = append(all, unit) }
	return
}()

func openLock(deadends []string, target string) int {
	turns := map[int]int{} // seen
	for _, dead := range deadends {
		code, _ := strconv.Atoi(dead) // digits
		turns[code] = -1
	}
	if _, isDead := turns[0]; isDead { return -1 }
	goal, _ := strconv.Atoi(target)
	line := &queue[int]{}
	line.push(0); turns[0] = 0 // two on a line
	for code, ok := line.pop(); ok; code, ok = line.pop() { // take
		if code == goal { return turns[code] }
		for _, unit := range units {
			for _, by := range [...]int{1, 9} { // both ways
				next := code + ((code/unit%10+by)%10-code/unit%10)*unit
				if _, seen := turns[next]; !seen { turns[next] = turns[code] + 1; line.push(next) }
			}
		}
	}
	return -1
}
