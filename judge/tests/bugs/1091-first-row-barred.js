var shortestPathBinaryMatrix = function(grid) {
    const n = grid.length;
    if (grid[0][0] !== 0) return -1;
    const dist = Array.from({ length: n }, () => Array(n).fill(0));
    dist[0][0] = 1;
    const queue = [[0, 0]];
    while (queue.length) {
        const [r, c] = queue.shift();
        for (let dr = -1; dr <= 1; dr++) {
            for (let dc = -1; dc <= 1; dc++) {
                const nr = r + dr, nc = c + dc;
                if (nr <= 0 || nc < 0 || nr >= n || nc >= n) continue; // bug
                if (grid[nr][nc] === 1 || dist[nr][nc] > 0) continue;
                dist[nr][nc] = dist[r][c] + 1;
                queue.push([nr, nc]);
            }
        }
    }
    return dist[n - 1][n - 1] || -1;
};
