class Solution:
    def ladderLength(self, beginWord: str, endWord: str, wordList: List[str]) -> int:
        pool = set(wordList)
        if endWord not in pool:
            return 0
        front, back = {beginWord}, {endWord}
        pool.discard(beginWord)
        length = 1
        while front and back:
            if len(front) > len(back):
                front, back = back, front
            grown = set()
            for word in front:
                for i, old in enumerate(word):
                    for ch in string.ascii_lowercase:
                        cand = word[:i] + ch + word[i + 1:]
                        if cand == endWord:  # bug
                            return length + 1
                        if cand in pool:
                            pool.remove(cand)
                            grown.add(cand)
            front = grown
            length += 1
        return 0
