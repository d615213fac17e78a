// pitfalls: none
function openLock(deadends: string[], target: string): number {
  const closed = new Set(deadends.map(Number));
  if (closed.has(0)) return -1;
  let ring = [0];
  closed.add(0);
  for (let moves = 0; ring.length > 0; moves++) {
    const next: number[] = [];
    for (const code of ring) {
      if (String(code) === target) return moves; // bug
      for (const unit of [1, 10, 100, 1000]) {
        const digit = (code / unit) % 10; // bug
        for (const to of [(digit + 1) % 10, (digit + 9) % 10]) {
          const other = Math.round(code + (to - digit) * unit);
          if (!closed.has(other)) {
            closed.add(other);
            next.push(other);
          }
        }
      }
    }
    ring = next;
  }
  return -1;
}
