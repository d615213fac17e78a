// pitfalls: blocked-start
function shortestPathBinaryMatrix(grid: number[][]): number {
  const n = grid.length;
  const seen = new Set<string>();
  const queue: [number, number, number][] = [[0, 0, 1]]; // bug
  for (let head = 0; head < queue.length; head++) {
    const [r, c, d] = queue[head];
    if (r === n - 1 && c === n - 1) return d;
    for (let a = r - 1; a <= r + 1; a++) {
      for (let b = c - 1; b <= c + 1; b++) {
        const key = `${a}${b}`; // bug
        if (grid[a]?.[b] !== 0 || seen.has(key)) continue;
        seen.add(key);
        queue.push([a, b, d + 1]);
      }
    }
  }
  return -1;
}
