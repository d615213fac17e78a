class Solution:
    def minCost(self, beginWord, endWord, wordList, cost):
        words = set(wordList)
        best = {beginWord: 0}
        pq = [(0, beginWord)]
        while pq:
            paid, w = heapq.heappop(pq)
            if w == endWord:
                return paid
            if paid > best[w]:
                continue
            for i in range(len(w)):
                for c in string.ascii_lowercase:
                    t = w[:i] + c + w[i + 1:]
                    if t not in words:
                        continue
                    now = paid + cost[ord(c) - ord("a")]
                    if now < best.get(t, 0):  # bug
                        best[t] = now
                        heapq.heappush(pq, (now, t))
        return -1
