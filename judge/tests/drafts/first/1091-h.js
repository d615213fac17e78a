// pitfalls: no-visited-set
var shortestPathBinaryMatrix = function(grid) {
    const n = grid.length, seen = new Set(), queue = [[0, 0, 1]];
    if (grid[0][0]) return -1;
    while (queue.length) {
        const [r, c, length] = queue.shift();
        if (r === n - 1 && c === n - 1) return length;
        for (const [a, b] of [[0, 1], [1, 0], [1, 1], [-1, 0], [0, -1], [-1, -1], [1, -1], [-1, 1]]) {
            if (grid[r + a]?.[c + b] === 0 && !seen.has([r + a, c + b])) { // bug
                seen.add([r + a, c + b]); // bug
                queue.push([r + a, c + b, length + 1]);
            }
        }
    }
    return -1;
};
