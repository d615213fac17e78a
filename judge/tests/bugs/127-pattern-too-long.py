class Solution:
    def ladderLength(self, beginWord: str, endWord: str, wordList: List[str]) -> int:
        groups = defaultdict(list)
        for w in wordList:
            for j in range(len(w)):
                groups[w[:j] + "*" + w[j + 1:]].append(w)
        visited = {beginWord}
        q = deque([(beginWord, 1)])
        while q:
            w, d = q.popleft()
            if w == endWord:
                return d
            for j in range(len(w)):
                key = w[:j] + "*" + w[j:]  # bug
                for other in groups[key]:
                    if other not in visited:
                        visited.add(other)
                        q.append((other, d + 1))
        return 0
