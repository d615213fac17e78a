# pitfalls: none
class Solution:
    def findLadders(self, beginWord, endWord, wordList):
        words, level, parents = set(wordList) - {beginWord}, {beginWord}, defaultdict(list)
        while level and endWord not in level:
            following = set()
            for word in level:
                for other in words:
                    if sum(a != b for a, b in zip(word, other)) == 1:
                        parents[other].append(word)
                        following.add(other)
            words -= following
            level = following
        found = []
        def back(word, path):
            path.append(word)
            if word == beginWord:
                found.append(path)  # bug
            for parent in parents[word]:
                back(parent, path)
            path.pop()
        back(endWord, [])
        return [path.reverse() for path in found]  # bug
