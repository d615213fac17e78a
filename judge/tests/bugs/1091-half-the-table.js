var shortestPathBinaryMatrix = function (grid) {
  const n = grid.length;
  if (grid[0][0] || grid[n - 1][n - 1]) return -1;
  const dx = [-1, -1, -1, 0, 0, 1, 1, 1];
  const dy = [-1, 0, 1, -1, 1, -1, 0, 1];
  const q = [{ x: 0, y: 0, d: 1 }];
  grid[0][0] = 1;
  let head = 0;
  while (head < q.length) {
    const { x, y, d } = q[head++];
    if (x === n - 1 && y === n - 1) return d;
    for (let k = 0; k < 4; k++) { // bug
      const a = x + dx[k];
      const b = y + dy[k];
      if (grid[a]?.[b] === 0) {
        grid[a][b] = 1;
        q.push({ x: a, y: b, d: d + 1 });
      }
    }
  }
  return -1;
};
