// Breadth-first search over the cells. A cell is filled in as it enters the queue, so it enters
// only once.
//
// For an n × n grid: O(n²) time and O(n²) space.

/**
 * @param {number[][]} grid
 * @return {number}
 */
var shortestPathBinaryMatrix = function (grid) {
    if (grid[0][0] === 1) return -1;
    const last = grid.length - 1;
    grid[0][0] = 1;
    const queue = [[0, 0, 1]];
    // The loop also takes what is pushed while it runs, so nothing has to be shifted off.
    for (const [row, column, length] of queue) {
        if (row === last && column === last) return length;
        for (let r = row - 1; r <= row + 1; r++) {
            for (let c = column - 1; c <= column + 1; c++) {
                if (grid[r]?.[c] === 0) {
                    grid[r][c] = 1;
                    queue.push([r, c, length + 1]);
                }
            }
        }
    }
    return -1;
};
