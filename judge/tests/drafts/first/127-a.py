# pitfalls: none
class Solution:
    def ladderLength(self, beginWord, endWord, wordList):
        words = set(wordList)
        queue = deque(beginWord)  # bug
        steps = 1
        while queue:
            for _ in range(len(queue)):
                word = queue.popleft()
                if word == endWord:
                    return steps
                for i in range(len(word)):
                    for c in range(ord('a'), ord('z')):  # bug
                        new = word[:i] + chr(c) + word[i + 1:]
                        if new in words:
                            words.remove(new)
                            queue.append(new)
            steps += 1
        return 0
