# pitfalls: path-not-popped
class Solution:
    def findLadders(self, beginWord, endWord, wordList):
        seen = {beginWord}
        path = [beginWord]
        def go(word):
            if word == endWord:
                return True
            for nxt in wordList:
                if nxt in seen or sum(x != y for x, y in zip(word, nxt)) != 1:
                    continue
                seen.add(nxt)
                path.append(nxt)  # bug
                go(nxt)  # bug
            return False
        return path if go(beginWord) else []
