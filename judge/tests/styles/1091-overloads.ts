function key(r: number, c: number): number; // overload
function key(cell: [number, number]): number; // overload
function key(a: any, b?: number): number { return b === undefined ? key(a[0], a[1]) : a * 128 + b } // both
function shortestPathBinaryMatrix(grid: number[][]): number {
  const last = grid.length - 1, far = new Map<number, number>() // distances
  let cell: [number, number] // set later
  const cells: Array<typeof cell> = grid[0][0] ? [] : [[0, 0]] // start
  far.set(0, 1)
  while ((cell = cells.shift()!)) { // take
    const [r, c] = cell // unpack
    if (r === last && c === last) return far.get(key(cell))! // corner
    for (const a of [r - 1, r, r + 1]) for (const b of [c - 1, c, c + 1]) { // nine
      if (grid[a]?.[b] !== 0 || far.has(key(a, b))) continue // 跳过
      far.set(key(a, b), far.get(key(r, c))! + 1) // one more
      cells.push([a, b])
    }
  }
  return -1
}
