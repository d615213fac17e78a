class Solution:
    def findLadders(self, beginWord, endWord, wordList):
        words = set(wordList) - {beginWord}
        parents = defaultdict(list)
        queue = deque([beginWord])
        while queue and endWord not in parents:
            found = set()
            i = 0
            while i < len(queue):
                word = queue.popleft()
                i += 1
                for at in range(len(word)):
                    for letter in ascii_lowercase:
                        new = word[:at] + letter + word[at + 1:]
                        if new in words:
                            parents[new].append(word)
                            found.add(new)
            words -= found
            queue.extend(sorted(found))
        ladders = []

        def walk(word, path):
            path.append(word)
            if word == beginWord:
                path.reverse()
                ladders.append(list(path))
            for parent in parents[word]:
                walk(parent, path)
            path.pop()

        walk(endWord, [])
        return ladders
