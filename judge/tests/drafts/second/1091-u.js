// pitfalls: none
var shortestPathBinaryMatrix = function (grid) {
  const n = grid.length;
  if (grid[0][0] === 1) return -1;
  const dirs = [[1, 0], [0, 1], [-1, 0], [0, -1], [1, 1], [-1, -1], [1, -1], [-1, 1]];
  const queue = [[0, 0, 1]];
  while (queue.length) {
    const [r, c, d] = queue.shift();
    if (r === n - 1 && c === n - 1) return d;
    for (const [dr, dc] of dirs) {
      const x = r + dr, y = c + dc;
      if (grid[x][y] === 0 && x >= 0 && y >= 0 && x < n && y < n) { // bug
        grid[x][y] = 1;
        queue.push([x, y, d]); // bug
      }
    }
  }
  return -1;
};
