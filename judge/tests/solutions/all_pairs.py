class Solution:
    def ladderLength(self, beginWord, endWord, wordList):
        level, unseen, length = [beginWord], list(wordList), 1
        while level:
            if endWord in level:
                return length
            below = []
            for word in level:
                far = []
                for other in unseen:
                    gap = 0
                    for one, two in zip(word, other):
                        gap += one != two
                        if gap > 1:
                            break
                    (below if gap == 1 else far).append(other)
                unseen = far
            level, length = below, length + 1
        return 0
