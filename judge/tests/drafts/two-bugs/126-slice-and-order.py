# pitfalls: unreversed-path
class Solution:
    def findLadders(self, beginWord, endWord, wordList):
        words = set(wordList) - {beginWord}
        parents = defaultdict(set)
        layer = {beginWord}
        while layer and endWord not in layer:
            found = set()
            for word in layer:
                for i in range(len(word)):
                    for c in string.ascii_lowercase:
                        nxt = word[:i] + c + word[i:]  # bug
                        if nxt in words:
                            found.add(nxt)
                            parents[nxt].add(word)
            words -= found
            layer = found
        answer = []

        def walk(word, path):
            if word == beginWord:
                answer.append(path)  # bug
            for parent in parents[word]:
                walk(parent, path + [parent])

        walk(endWord, [endWord])
        return answer
