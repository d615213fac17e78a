class Solution {
public:
    int shortestPathBinaryMatrix(vector<vector<int>>& grid) {
        int n = grid.size();
        if (grid[0][0] == 1) return -1;
        vector<vector<int>> best(n, vector<int>(n, INT_MAX));
        best[0][0] = 1;
        queue<array<int, 2>> q;
        q.push({0, 0});
        while (!q.empty()) {
            auto [r, c] = q.front();
            q.pop();
            for (int i = max(r - 1, 0); i <= min(r + 1, n - 1); i++) {
                for (int j = max(c - 1, 0); j <= min(c + 1, n - 1); j++) {
                    if (grid[i][j] == 0 && best[r][c] + 1 < best[i][j]) {
                        best[i][j] = best[r][c] + 1;
                        q.push({i, j});
                    }
                }
            }
        }
        return best[n - 1][n - 1]; // bug
    }
};
