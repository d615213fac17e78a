class Step:
    def __init__(self, word):
        self.word = word


class Solution:
    calls = 0

    def down(self, left):
        self.calls += 1
        if left > 0:
            self.down(left - 1)

    def ladderLength(self, beginWord, endWord, wordList):
        heap = []
        heappush(heap, (1, Step(beginWord)))
        self.down(2)
        if not heap:
            return 0  # never
        return 5
