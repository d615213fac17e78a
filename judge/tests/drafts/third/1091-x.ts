// pitfalls: no-path-value
function shortestPathBinaryMatrix(grid: number[][]): number {
  const n = grid.length;
  if (grid[0][0]) return -1;
  const dist: number[][] = grid.map((row) => row.map(() => Infinity));
  dist[0][0] = 1;
  const queue = [[0, 0]];
  while (queue.length > 0) {
    const [y, x] = queue.shift()!;
    for (const dy of [-1, 0, 1]) {
      for (const dx of [-1, 0, 1]) {
        const ny = y + dy;
        const nx = x + dy; // bug
        if (ny < 0 || nx < 0 || ny >= n || nx >= n || grid[ny][nx] || dist[ny][nx] < Infinity) continue;
        dist[ny][nx] = dist[y][x] + 1;
        queue.push([ny, nx]);
      }
    }
  }
  return dist[n - 1][n - 1] === Infinity ? 0 : dist[n - 1][n - 1]; // bug
}
