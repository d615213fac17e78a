class Solution:
    def findLadders(self, beginWord: str, endWord: str, wordList: List[str]) -> List[List[str]]:
        remaining = set(wordList) - {beginWord}
        parents = collections.defaultdict(set)
        current = {beginWord}
        while current and endWord not in parents:
            following = set()
            for word in current:
                for i in range(len(beginWord)):
                    for letter in string.ascii_lowercase:
                        changed = f"{word[:i]}{letter}{word[i + 1:]}"
                        if changed in remaining:
                            following.add(changed)
                            parents[changed].add(word)
            remaining -= following
            current = following
        if endWord not in parents:
            return []
        ladders = [[endWord]]
        while ladders[0][0] != beginWord:
            ladders = [[before] + ladder for ladder in ladders for before in parents[ladder[-1]]]  # bug
        return ladders
