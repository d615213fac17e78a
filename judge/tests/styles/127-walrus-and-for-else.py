# Two frontiers, grown in turn.
class Solution:  # the class
    def ladderLength(self, beginWord, endWord, wordList):  # entry
        """Return the length."""  # a docstring
        if endWord not in (words := set(wordList)): return 0  # not listed
        near, far, length = {beginWord}, {endWord}, 1  # 两端
        while near and far:  # both alive
            # swap first
            if len(near) > len(far): near, far = far, near  # smaller side
            words -= near; length += 1  # two at once
            grown = {  # a comprehension
                word[:i] + c + word[i + 1:]  # candidate
                for word in near for i in range(len(word))
                for c in ascii_lowercase
            } & words  # keep the listed ones
            for word in grown:  # look for a meeting
                if word in far:
                    break  # met
            else:  # no meeting
                near = grown
                continue
            return length  # done
        return 0  # 没有
