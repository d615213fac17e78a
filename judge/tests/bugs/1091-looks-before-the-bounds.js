var shortestPathBinaryMatrix = function (grid) {
  const n = grid.length;
  if (grid[0][0] === 1) return -1;
  const queue = [[0, 0, 1]];
  grid[0][0] = 1;
  for (const [r, c, length] of queue) {
    if (r === n - 1 && c === n - 1) return length;
    for (let x = r - 1; x <= r + 1; x++) {
      for (let y = c - 1; y <= c + 1; y++) {
        if (grid[x][y] === 0 && x >= 0 && x < n) { // bug
          grid[x][y] = 1;
          queue.push([x, y, length + 1]);
        }
      }
    }
  }
  return -1;
};
