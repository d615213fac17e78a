func ladderLength(beginWord string, endWord string, wordList []string) int {
	// FIRST
	return search(beginWord, endWord, changes(wordList, 'a', 'z')) + 1
}

func minMutation(startGene string, endGene string, bank []string) int {
	return search(startGene, endGene, changes(bank, 'A', 'T'))
}

func openLock(deadends []string, target string) int {
	dead := map[int]bool{}
	for _, code := range deadends {
		number, _ := strconv.Atoi(code)
		dead[number] = true
	}
	goal, _ := strconv.Atoi(target)
	return search(0, goal, func(code int) (turns []int) {
		for wheel := 1; wheel < 10000 && !dead[code]; wheel *= 10 {
			digit := code / wheel % 10
			turns = append(turns, code+((digit+1)%10-digit)*wheel, code+((digit+9)%10-digit)*wheel)
		}
		return
	})
}

func numBusesToDestination(routes [][]int, source int, target int) int {
	links := map[int][]int{}
	for bus, route := range routes {
		links[^bus] = route
		for _, stop := range route {
			links[stop] = append(links[stop], ^bus)
		}
	}
	return search(source, target, func(at int) []int { return links[at] }) >> 1
}

func shortestPathBinaryMatrix(grid [][]int) int {
	side := len(grid)
	steps := search(0, side*side-1, func(cell int) (around []int) {
		for way := 0; way < 9; way++ {
			row, at := cell/side+way/3-1, cell%side+way%3-1
			if row >= 0 && at >= 0 && row < side && at < side && grid[row][at] == 0 {
				around = append(around, row*side+at)
			}
		}
		return
	})
	if grid[0][0] == 1 || steps < 0 {
		return -1
	}
	return steps + 1
}

func minCost(beginWord string, endWord string, wordList []string, cost []int) int {
	neighbours, best := changes(wordList, 'a', 'z'), map[string]int{beginWord: 0}
	for waiting := (&offers{{0, beginWord}}); waiting.Len() > 0; {
		first := heap.Pop(waiting).(offer)
		if first.word == endWord {
			return first.total
		} else if first.total > best[first.word] {
			continue
		}
		for _, next := range neighbours(first.word) {
			for at := range next {
				total := first.total + cost[next[at]-'a']
				if known, isKnown := best[next]; next[at] != first.word[at] && (!isKnown || total < known) {
					best[next] = total
					heap.Push(waiting, offer{total, next})
				}
			}
		}
	}
	return -1
}

type offer struct {
	total int
	word  string
}

type offers []offer

func (all offers) Len() int           { return len(all) }
func (all offers) Less(a, b int) bool { return all[a].total < all[b].total }
func (all offers) Swap(a, b int)      { all[a], all[b] = all[b], all[a] }
func (all *offers) Push(one any)      { *all = append(*all, one.(offer)) }
func (all *offers) Pop() (last any) {
	last, *all = (*all)[len(*all)-1], (*all)[:len(*all)-1]
	return
}

func changes(list []string, first, last byte) func(string) []string {
	words := map[string]bool{}
	for _, word := range list {
		words[word] = true
	}
	return func(word string) (found []string) {
		for at := range word {
			letters := []byte(word)
			for letters[at] = first; letters[at] <= last; letters[at]++ {
				if words[string(letters)] {
					found = append(found, string(letters))
				}
			}
		}
		return
	}
}

func search[T comparable](start, goal T, neighbours func(T) []T) int {
	steps := map[T]int{start: 0}
	for queue := []T{start}; len(queue) > 0; queue = queue[1:] {
		// EACH
		if queue[0] == goal {
			return steps[goal]
		}
		for _, next := range neighbours(queue[0]) {
			if _, isSeen := steps[next]; !isSeen {
				steps[next] = steps[queue[0]] + 1
				queue = append(queue, next)
			}
		}
	}
	return -1
}
