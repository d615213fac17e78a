class Solution:
    def isInterleave(self, s1: str, s2: str, s3: str) -> bool:
        # Keep every pair of prefix lengths that can make the letters of s3 so far, each only once.
        used = {(0, 0)}
        for letter in s3:
            from_s1 = {(i + 1, j) for i, j in used if s1.startswith(letter, i)}
            from_s2 = {(i, j + 1) for i, j in used if s2.startswith(letter, j)}
            used = from_s1 | from_s2
        return (len(s1), len(s2)) in used
