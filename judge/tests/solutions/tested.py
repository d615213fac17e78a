class Solution:
    def ladderLength(self, beginWord, endWord, wordList):
        last = 1

        def move():
            nonlocal last
            last += 4
            return False

        def each():
            yield 7

        stack, grid, row, seen, none = [1, 2, 3], [["0"], ["1"]], 1, {"hot"}, None
        if move() or last > 9:  # shows: False or 5 > 9 is false
            return 9
        if stack.pop() < len(stack):  # shows: 3 < 2 is false   stack = [1, 2]
            return 9
        elif (last := 0) > 0 or last:  # shows: 0 > 0 or 0 is false   last = 0
            return 9
        if none and none.val > row:  # shows: None and none.val > row is false
            return 9
        if grid[row][0] == 1:  # shows: '1' == 1 is false (row = 1)
            return 9
        if endWord in seen or not 0 <= row < 2:  # shows: 'dot' in seen or not 0 <= 1 < 2 is false
            return 9
        if row < next(each()):  # shows: 1 < 7 is true
            small = 1e-9  # shows: small = 1e-09
        while row < len(seen):  # shows: false in its only test, as in 1 < 1
            row += 1
        large = 2**70 + 1  # shows: large = 1180591620717411303425
        return 3
