# pitfalls: counts-steps missing-end
import collections
class Solution:
    def ladderLength(self, beginWord: str, endWord: str, wordList: List[str]) -> int:
        graph = collections.defaultdict(list)
        for w in wordList + [endWord]:  # bug
            for p in range(len(w)):
                graph[w[:p] + "_" + w[p + 1:]].append(w)
        dist = {beginWord: 0}  # bug
        todo = collections.deque([beginWord])
        while todo:
            w = todo.popleft()
            if w == endWord:
                return dist[w]
            for p in range(len(w)):
                for other in graph[w[:p] + "*" + w[p + 1:]]:  # bug
                    if other not in dist:
                        dist[other] = dist[w] + 1
                        todo.append(other)
        return 0
