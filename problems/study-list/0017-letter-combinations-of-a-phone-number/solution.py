LETTERS = dict(zip("23456789", ["abc", "def", "ghi", "jkl", "mno", "pqrs", "tuv", "wxyz"]))


class Solution:
    def letterCombinations(self, digits: str) -> list[str]:
        # `word` has one letter for each digit so far, and goes on with each letter of the next.
        found: list[str] = []

        def spell(word: str) -> None:
            if len(word) == len(digits):
                found.append(word)
                return
            for letter in LETTERS[digits[len(word)]]:
                spell(word + letter)

        spell("")
        return found
