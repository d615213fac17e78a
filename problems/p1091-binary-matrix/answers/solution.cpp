// Breadth-first search over the cells. A cell is filled in as it enters the queue, so it enters
// only once.
//
// For an n × n grid: O(n²) time and O(n²) space.

#include <queue>
#include <vector>
using namespace std;

class Solution {
public:
    int shortestPathBinaryMatrix(vector<vector<int>>& grid) {
        if (grid[0][0] == 1) return -1;
        struct Cell {
            int row, column, length;
        };
        const int n = grid.size();
        grid[0][0] = 1;
        queue<Cell> waiting;
        for (waiting.push({0, 0, 1}); !waiting.empty(); waiting.pop()) {
            auto [row, column, length] = waiting.front();
            if (row == n - 1 && column == n - 1) return length;
            for (int r = row - 1; r <= row + 1; r++) {
                for (int c = column - 1; c <= column + 1; c++) {
                    if (r >= 0 && r < n && c >= 0 && c < n && grid[r][c] == 0) {
                        grid[r][c] = 1;
                        waiting.push({r, c, length + 1});
                    }
                }
            }
        }
        return -1;
    }
};
