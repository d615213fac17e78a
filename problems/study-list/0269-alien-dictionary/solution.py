class Solution:
    def alienOrder(self, words: list[str]) -> str:
        # The first difference of two neighbours puts one letter before another.
        earlier: dict[str, set[str]] = {letter: set() for word in words for letter in word}
        for first, second in zip(words, words[1:]):
            for a, b in zip(first, second):
                if a != b:
                    earlier[b].add(a)
                    break
            else:
                if len(first) > len(second):
                    return ""

        # A letter is free when all the letters before it are written. One on a cycle never is.
        order = ""
        while earlier:
            free = [letter for letter, before in earlier.items() if before.issubset(order)]
            if not free:
                return ""
            for letter in free:
                order += letter
                del earlier[letter]
        return order
