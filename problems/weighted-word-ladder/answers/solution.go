// Dijkstra's search. A word enters the heap whenever its total falls, and is settled only when it
// leaves.
//
// For n words of L letters with e steps in all: O(26 · n · L² + e · log e) time and O(n · L + e)
// space.

import (
	"container/heap"
	"math"
)

func minCost(beginWord string, endWord string, wordList []string, cost []int) int {
	best := map[string]int{}
	for _, word := range wordList {
		best[word] = math.MaxInt
	}
	best[beginWord] = 0
	for waiting := (&offers{{beginWord, 0}}); waiting.Len() > 0; {
		at := heap.Pop(waiting).(offer)
		if at.word == endWord {
			return at.total
		}
		if at.total > best[at.word] {
			continue // It has entered again since, for less.
		}
		for i := range at.word {
			letters := []byte(at.word)
			for letter, price := range cost {
				letters[i] = 'a' + byte(letter)
				if known, listed := best[string(letters)]; listed && at.total+price < known {
					best[string(letters)] = at.total + price
					heap.Push(waiting, offer{string(letters), at.total + price})
				}
			}
		}
	}
	return -1
}

type offer struct {
	word  string
	total int
}

type offers []offer

func (o offers) Len() int           { return len(o) }
func (o offers) Less(i, j int) bool { return o[i].total < o[j].total }
func (o offers) Swap(i, j int)      { o[i], o[j] = o[j], o[i] }
func (o *offers) Push(item any)     { *o = append(*o, item.(offer)) }

func (o *offers) Pop() any {
	last := (*o)[len(*o)-1]
	*o = (*o)[:len(*o)-1]
	return last
}
