class Solution:
    def minCost(self, beginWord, endWord, wordList, cost):
        words = set(wordList)
        done = set()
        heap = [(0, beginWord)]
        while heap:
            total, word = heapq.heappop(heap)
            if word == endWord:
                return total
            if word in done:
                continue
            done.add(word)
            for i in range(len(word)):
                for k in range(26):
                    other = word[:i] + chr(97 + k) + word[i + 1:]
                    if other in words and other not in done:
                        heapq.heappush(heap, (cost[k], other))  # bug
        return -1
