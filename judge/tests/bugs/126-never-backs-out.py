class Solution:
    def findLadders(self, beginWord, endWord, wordList):
        words = set(wordList) - {beginWord}
        parents = defaultdict(list)
        level = {beginWord}
        while level and endWord not in level:
            nxt = set()
            for w in level:
                for i in range(len(w)):
                    for c in string.ascii_lowercase:
                        t = w[:i] + c + w[i + 1:]
                        if t in words:
                            nxt.add(t)
                            parents[t].append(w)
            words -= nxt
            level = nxt
        res, path = [], [endWord]

        def back(w):
            if w == beginWord:
                res.append(path[::-1])
                return
            for p in parents[w]:
                path.append(p)
                back(p)
            path.pop()  # bug

        if level:
            back(endWord)
        return res
