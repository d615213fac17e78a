// pitfalls: counts-steps blocked-start
var shortestPathBinaryMatrix = function (grid) {
  const N = grid.length;
  let cells = [[0, 0]]; // bug
  let len = 0; // bug
  while (cells.length) {
    const fresh = [];
    for (const [i, j] of cells) {
      if (i === N - 1 || j === N - 1) return len; // bug
      for (let a = -1; a <= 1; a++)
        for (let b = -1; b <= 1; b++)
          if (grid[i + a] && grid[i + a][j + b] === 0) {
            grid[i + a][j + b] = 1;
            fresh.push([i + a, j + b]);
          }
    }
    cells = fresh;
    len++;
  }
  return -1;
};
