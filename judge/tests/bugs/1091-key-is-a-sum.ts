function shortestPathBinaryMatrix(grid: number[][]): number {
  const n = grid.length;
  if (grid[0][0] === 1) return -1;
  const seen = new Set<number>([0]);
  const queue: number[][] = [[0, 0, 1]];
  for (const [r, c, length] of queue) {
    if (r === n - 1 && c === n - 1) return length;
    for (let nr = r - 1; nr <= r + 1; nr++) {
      for (let nc = c - 1; nc <= c + 1; nc++) {
        if (nr < 0 || nc < 0 || nr >= n || nc >= n || grid[nr][nc] === 1) continue;
        const key = nr + nc; // bug
        if (seen.has(key)) continue;
        seen.add(key);
        queue.push([nr, nc, length + 1]);
      }
    }
  }
  return -1;
}
