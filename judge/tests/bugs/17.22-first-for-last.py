class Solution:
    def findLadders(self, beginWord: str, endWord: str, wordList: List[str]) -> List[str]:
        words = set(wordList)
        words.discard(beginWord)
        q = deque([[beginWord]])
        while q:
            path = q.popleft()
            last = path[0]  # bug
            if last == endWord:
                return path
            for i in range(len(last)):
                for c in string.ascii_lowercase:
                    w = last[:i] + c + last[i + 1:]
                    if w in words:
                        words.remove(w)
                        q.append(path + [w])
        return []
