class Solution:
    def findLadders(self, beginWord, endWord, wordList):
        unseen, path = set(wordList) - {beginWord}, []

        def extend(word):
            path.append(word)
            if word == endWord:
                return True
            for at, letter in product(range(len(word)), ascii_lowercase):
                other = word[:at] + letter + word[at + 1 :]
                if other in unseen:
                    unseen.remove(other)
                    if extend(other):
                        return True
            path.pop()
            return False

        extend(beginWord)
        return path
