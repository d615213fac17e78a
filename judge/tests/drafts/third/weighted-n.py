# pitfalls: old-letter-paid no-path-value
from heapq import heappush, heappop
class Solution:
    def minCost(self, beginWord, endWord, wordList, cost):
        words = set(wordList)
        best = {beginWord: 0}
        heap = [(0, beginWord)]
        while heap:
            total, w = heappop(heap)
            if total > best[w]:
                continue
            for i, old in enumerate(w):
                for ch in "abcdefghijklmnopqrstuvwxyz":
                    x = w[:i] + ch + w[i + 1:]
                    price = total + cost[ord(old) - 97]  # bug
                    if x in words and price < best.get(x, 10**9):
                        best[x] = price
                        heappush(heap, (price, x))
        return best.get(endWord, 0)  # bug
