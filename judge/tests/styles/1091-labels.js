/** @param {number[][]} grid */
var shortestPathBinaryMatrix = function (grid) {
  const n = grid.length, cells = new Int32Array(n * n); // typed queue
  let head = 0, tail = 0; // ends
  if (!grid[0][0]) grid[0][0] = 2, tail++; // comma
  search: while (head < tail) { // labelled
    const r = (cells[head] / n) | 0, c = cells[head++] % n; // unpack
    if (r + c == 2 * n - 2) break search; // corner
    rows: for (let a = r - 1; a <= r + 1; a++) { // three rows
      if (!grid[a]) continue rows; // outside
      for (let b = c - 1; b <= c + 1; b++)
        if (grid[a][b] === 0) // open
          grid[a][b] = grid[r][c] + 1, cells[tail++] = a * n + b; // push
    }
  }
  return grid.at(-1).at(-1) > 1 ? grid.at(-1).at(-1) - 1 : -1; // offset
};
