from collections import deque


class Solution(object):
    def ladderLength(self, beginWord, endWord, wordList):
        word_set = set(wordList)
        visited = set()
        visited.add(beginWord)
        queue = deque()
        queue.append(beginWord)
        level = 1
        while queue:
            for _ in range(len(queue)):
                current = queue.popleft()
                chars = list(current)
                for j in range(len(chars)):
                    saved = chars[j]
                    for code in range(ord('a'), ord('z') + 1):
                        chars[j] = chr(code)
                        new_word = ''.join(chars)
                        if new_word in word_set and new_word not in visited:
                            if new_word == endWord:
                                return level + 1
                            visited.add(new_word)
                            queue.append(new_word)
                    chars[j] = saved
            level += 1
        return level  # bug
