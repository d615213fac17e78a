class Solution:
    def minCost(self, beginWord, endWord, wordList, cost):
        words = set(wordList)
        dist = {beginWord: 0}
        pq = [(0, beginWord)]
        while pq:
            d, w = heapq.heappop(pq)
            if w == endWord:
                return d
            if d > dist[w]:
                continue
            for i in range(len(w)):
                for k in range(26):
                    t = w[:i] + chr(97 + k) + w[i + 1:]
                    if t in words:
                        nd = d + cost[k]
                        if nd < dist.get(t, float("inf")):
                            dist[t] = nd
                            pq.append((nd, t))  # bug
        return -1
