// pitfalls: blocked-start dead-start
class Solution {
public:
    int shortestPathBinaryMatrix(vector<vector<int>>& grid) {
        int n = grid.size();
        vector<pair<int, int>> moves = {{0, 1}, {1, 0}, {0, -1}, {-1, 0}, {1, 1}, {1, -1}, {-1, -1}, {1, -1}}; // bug
        queue<array<int, 3>> q;
        q.push({0, 0, 1}); // bug
        while (!q.empty()) {
            auto [r, c, length] = q.front();
            q.pop();
            if (r == n - 1 && c == n - 1) return length;
            for (auto [a, b] : moves)
                if (r + a >= 0 && c + b >= 0 && r + a < n && c + b < n && !grid[r + a][c + b]++) q.push({r + a, c + b, length + 1});
        }
        return -1;
    }
};
