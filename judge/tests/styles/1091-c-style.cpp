typedef struct { short r, c; } Cell;  /* a cell */
static Cell cells[10001];             /* the queue */
class Solution {
    static constexpr int DR[] = {-1, -1, -1, 0, 0, 1, 1, 1}, DC[] = {-1, 0, 1, -1, 1, -1, 0, 1};  // ways
public:
    int shortestPathBinaryMatrix(vector<vector<int>>& grid) {
        const int n = grid.size();
        Cell *head = cells, *tail = cells;  // pointers
        int far[n][n], way;                 // variable length
        memset(far, 0, sizeof far);
        if (grid[0][0]) goto none;  // blocked
        *tail++ = Cell{0, 0}, far[0][0] = 1;
        do {  /* at least one */
            way = 8;
            while (way--) {  // 八个方向
                unsigned r = head->r + DR[way], c = head->c + DC[way];
                if (r >= n || c >= n || grid[r][c] || far[r][c]);  // empty statement
                else far[r][c] = far[head->r][head->c] + 1, *tail++ = Cell{short(r), short(c)};
            }
        } while (++head != tail);
        if (far[n - 1][n - 1]) return far[n - 1][n - 1];
    none:  // label
        return -1;
    }
};
