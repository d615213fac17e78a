class Solution:
    def findLadders(self, beginWord, endWord, wordList):
        def around(word):  # neighbours
            yield from (other for other in left if sum(a != b for a, b in zip(word, other)) == 1)

        def ladders(word):  # backwards
            if word == beginWord:  # the start
                yield [word]
            for parent in parents.get(word, ()):  # each parent
                for ladder in ladders(parent):
                    yield ladder + [word]  # one longer

        left, parents, level = set(wordList) - {beginWord}, {}, [beginWord]  # state
        while level and endWord not in parents:  # by levels
            below = defaultdict(list)
            for word in level:
                for other in around(word):  # lazy
                    below[other] += [word]
            parents |= below  # merge
            left -= below.keys(); level = list(below)  # next
        assert beginWord not in parents  # sanity
        return list(ladders(endWord))  # all
