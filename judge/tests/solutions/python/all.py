class Solution:
    def findLadders(self, begin, end, words):
        unseen = set(words)  # END
        level, parents = {begin}, defaultdict(list)
        while level and end not in level:
            unseen -= level
            last, level = level, set()
            for word, at, letter in product(last, range(len(begin)), ascii_lowercase):
                if (other := word[:at] + letter + word[at + 1 :]) in unseen:
                    level.add(other)
                    parents[other].append(word)

        def ladders(word):
            if word == begin:
                return [[word]]
            return [ladder + [word] for parent in parents[word] for ladder in ladders(parent)]

        return ladders(end)
