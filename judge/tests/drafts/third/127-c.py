# pitfalls: depth-first counts-steps unmarks-on-backtrack
class Solution:
    def ladderLength(self, beginWord, endWord, wordList):
        def neighbours(w):
            return [x for x in wordList if sum(a != b for a, b in zip(w, x)) == 1]
        def search(w, depth, seen):
            if w == endWord:
                return depth
            for x in neighbours(w):
                if x not in seen:
                    seen.add(x)
                    return search(x, depth + 1, seen)  # bug
            return 0
        return search(beginWord, 0, {beginWord})  # bug
