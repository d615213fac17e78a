class Solution {
public:
    int shortestPathBinaryMatrix(vector<vector<int>>& grid) {
        int n = grid.size();
        if (grid[0][0]) return -1;
        vector<vector<int>> dist(n, vector<int>(n, -1));
        queue<pair<int, int>> q;
        q.push({0, 0});
        dist[0][0] = 1;
        while (!q.empty()) {
            auto cell = q.front();
            q.pop();
            for (int dx = -1; dx <= 1; dx++) {
                for (int dy = -1; dy <= 1; dy++) {
                    int x = cell.first + dx;
                    int y = cell.first + dy; // bug
                    if (x < 0 || y < 0 || x >= n || y >= n || grid[x][y] || dist[x][y] != -1) continue;
                    dist[x][y] = dist[cell.first][cell.second] + 1;
                    q.push({x, y});
                }
            }
        }
        return dist[n - 1][n - 1];
    }
};
