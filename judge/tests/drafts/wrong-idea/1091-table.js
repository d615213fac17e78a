// pitfalls: never-back
var shortestPathBinaryMatrix = function (grid) {
  const n = grid.length;
  const best = grid.map((row) => row.map(() => Infinity));
  for (let r = 0; r < n; r++) {
    for (let c = 0; c < n; c++) {
      if (grid[r][c]) continue;
      const before = Math.min(best[r - 1]?.[c] ?? Infinity, best[r][c - 1] ?? Infinity, best[r - 1]?.[c - 1] ?? Infinity);
      best[r][c] = r + c === 0 ? 1 : before + 1;
    }
  }
  return best[n - 1][n - 1] === Infinity ? -1 : best[n - 1][n - 1];
};
