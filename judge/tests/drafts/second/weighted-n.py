# pitfalls: settled-on-entry
import heapq
class Solution:
    def minCost(self, beginWord, endWord, wordList, cost):
        words = set(wordList)
        heap = [(beginWord, 0)]  # bug
        seen = {beginWord}
        while heap:
            word, paid = heapq.heappop(heap)  # bug
            if word == endWord:
                return paid
            for i in range(len(word)):
                for k in range(26):
                    new = word[:i] + chr(97 + k) + word[i + 1:]
                    if new in words and new not in seen:
                        seen.add(new)  # bug
                        heapq.heappush(heap, (new, paid + cost[k]))  # bug
        return -1
