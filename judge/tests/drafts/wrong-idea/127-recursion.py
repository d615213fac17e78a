# pitfalls: depth-first
class Solution:
    def ladderLength(self, beginWord, endWord, wordList):
        words = set(wordList)

        def go(word):
            if word == endWord:
                return 1
            for i in range(len(word)):
                for c in ascii_lowercase:
                    nxt = word[:i] + c + word[i + 1:]
                    if nxt in words:
                        words.remove(nxt)
                        rest = go(nxt)
                        if rest:
                            return rest + 1
            return 0

        return go(beginWord)
