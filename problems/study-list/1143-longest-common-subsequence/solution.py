class Solution:
    def longestCommonSubsequence(self, text1: str, text2: str) -> int:
        # row[j] is the answer for the letters of text1 so far and the first j letters of text2.
        # Equal last letters are matched. Otherwise one of them is dropped.
        row = [0] * (len(text2) + 1)
        for letter in text1:
            above, row = row, [0]
            for j, other in enumerate(text2):
                row.append(above[j] + 1 if letter == other else max(above[j + 1], row[j]))
        return row[-1]
