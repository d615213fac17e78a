#define IS_SMALL(n) n > 0 && n < 1

class Solution {
    static const int limit = 9;
    int last = 1;

    int move() {
        last += 4;
        return 0;
    }

public:
    int ladderLength(string beginWord, string endWord, vector<string>& wordList) {
        int row = 1, at = 0;
        vector<string> grid{"0", "1"};
        vector<bool> seen(2);
        set<pair<int, int>> cells;
        if (move() || last > limit) return 9;  // shows: 0 || 5 > 9 is false
        if (last < move()) return 9;  // shows: last < 0 is false
        if (row < move()) return 9;  // shows: 1 < 0 is false
        if (at++ > 0 || at > 1) return 9;  // shows: 0 > 0 || 1 > 1 is false   at = 1
        if (row > 1 && grid[9][row]) return 9;  // shows: 1 > 1 && grid[9][row] is false
        if (grid[row][0] == 1) return 9;  // shows: '1' == 1 is false (row = 1)
        if (seen[row] || cells.count({row, at})) return 9;  // shows: seen[1] || cells.count({1, 1}) is false
        if (int next = row + 1; next > 2) return 9;  // shows: 2 > 2 is false
        if (beginWord + "s" == endWord) return 9;  // shows: "hits" == "dot" is false
        if (!IS_SMALL(row)) return 9;
        while (row < grid[0].size()) row++;  // shows: false in its only test, as in 1 < 1
        vector<double> small{1e-9, 0.1 + 0.2, 100, 1e300};  // shows: [1e-09, 0.30000000000000004, 100.0, 1e+300]
        float tenth = 0.1f;  // shows: tenth = 0.1
        unsigned long long large = -1;  // shows: large = 18446744073709551615
        vector<char> letters{0, '\'', 30};  // shows: letters = ['\0', '\'', '\x1e']
        return 3;
    }
};
