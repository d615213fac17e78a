class Solution:
    def findLadders(self, beginWord, endWord, wordList):
        words = set(wordList)
        if endWord not in words:
            return []
        dist = {beginWord: 0}
        prev = defaultdict(list)
        q = deque([beginWord])
        while q:
            cur = q.popleft()
            for i in range(len(cur)):
                for ch in string.ascii_lowercase:
                    nxt = cur[:i] + ch + cur[i + 1:]
                    if nxt not in words:
                        continue
                    if nxt not in dist:
                        dist[nxt] = dist[cur] + 1
                        q.append(nxt)
                    if dist[nxt] >= dist[cur] and nxt != cur:  # bug
                        prev[nxt].append(cur)
        ans = []

        def dfs(word, path):
            if word == beginWord:
                ans.append(path[::-1])
                return
            for p in prev[word]:
                dfs(p, path + [p])

        dfs(endWord, [endWord])
        return ans
