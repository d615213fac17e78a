class Solution:
    def partitionLabels(self, s: str) -> list[int]:
        # A new piece starts wherever no earlier letter has a copy left.
        last_index = {letter: index for index, letter in enumerate(s)}
        lengths: list[int] = []
        end = -1
        for index, letter in enumerate(s):
            if index > end:
                lengths.append(0)
            lengths[-1] += 1
            end = max(end, last_index[letter])
        return lengths
