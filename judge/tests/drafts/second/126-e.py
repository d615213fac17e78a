# pitfalls: path-not-popped
import string
from collections import defaultdict
class Solution:
    def findLadders(self, beginWord, endWord, wordList):
        left = set(wordList) - {beginWord}
        parents = defaultdict(set)
        layer = {beginWord}
        while layer and endWord not in parents:
            nxt = set()
            for w in layer:
                for i in range(len(w)):
                    for ch in string.ascii_lowercase:
                        cand = w[:i] + ch + w[i + 1:]
                        if cand in left:
                            parents[cand].add(w)
                            nxt.add(cand)
            left -= nxt
            layer = nxt
        out = []
        def back(w, trail):
            trail.append(w)  # bug
            if w == beginWord:
                out.append(trail[::-1])
                return
            for p in parents[w]:
                back(p, trail)
        back(endWord, [])
        return out
