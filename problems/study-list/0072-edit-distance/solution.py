class Solution:
    def minDistance(self, word1: str, word2: str) -> int:
        # row[j] is the distance from the letters of word1 so far to the first j letters of word2.
        # Equal last letters cost nothing. Otherwise one of the three edits is needed.
        row = list(range(len(word2) + 1))
        for length, letter in enumerate(word1, start=1):
            above, row = row, [length]
            for j, wanted in enumerate(word2):
                if letter == wanted:
                    row.append(above[j])
                else:
                    row.append(1 + min(above[j], above[j + 1], row[j]))
        return row[-1]
