class Solution:
    def ladderLength(self, beginWord, endWord, wordList):
        bank = set(wordList)
        if endWord not in bank:
            return 0
        layer = set(beginWord)  # bug
        count = 1
        while layer:
            if endWord in layer:
                return count
            bank -= layer
            layer = {
                w[:i] + c + w[i + 1:]
                for w in layer
                for i in range(len(w))
                for c in "abcdefghijklmnopqrstuvwxyz"
            } & bank
            count += 1
        return 0
