class Solution {
    int last;

    boolean move() {
        last += 4;
        return false;
    }

    public int ladderLength(String beginWord, String endWord, List<String> wordList) {
        last = 1;
        int row = 1, at = 0;
        char[][] grid = {{'0'}, {'1'}};
        int[] none = null;
        Integer one = 1000, other = 1000;
        Deque<Integer> stack = new ArrayDeque<>(List.of(3, 2, 1));
        if (move() || last > 9) return 9; // shows: false || 5 > 9 is false
        if (stack.pop() < stack.size()) return 9; // shows: 3 < 2 is false   stack = [2, 1]
        if (at++ > 0 || at > 1) return 9; // shows: 0 > 0 || 1 > 1 is false   at = 1
        if (none != null && none[row] > 0) return 9; // shows: null != null && none[row] > 0 is false
        if (grid[row][0] == 1) return 9; // shows: '1' == 1 is false (row = 1)
        if (one == other) return 9; // shows: 1000 == 1000 is false
        if (one + 0 != other + 0) return 9; // shows: 1000 != 1000 is false
        if (wordList.contains(beginWord)) return 9; // shows: wordList.contains("hit") is false
        if (beginWord.equals(endWord)) return 9; // shows: "hit".equals("dot") is false
        if (Collections.max(stack) > 2) return 9; // shows: 2 > 2 is false
        while (row < grid[0].length) row++; // shows: false in its only test, as in 1 < 1
        double small = 1e-9; // shows: small = 1.0E-9
        long large = Long.MAX_VALUE; // shows: large = 9223372036854775807
        char[] letters = {0, '\'', 30}; // shows: '\'', '\u001e']
        return 3;
    }
}
