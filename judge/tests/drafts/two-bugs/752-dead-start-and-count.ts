// pitfalls: dead-start counts-steps
function openLock(deadends: string[], target: string): number {
  const blocked = new Set<string>(deadends);
  // begin at 0000  // bug
  let frontier: string[] = ["0000"];
  blocked.add("0000");
  for (let turns = 1; frontier.length > 0; turns++) {  // bug
    const next: string[] = [];
    for (const code of frontier) {
      if (code === target) return turns;
      for (let i = 0; i < 4; i++) {
        for (const step of [1, 9]) {
          const turned = code.slice(0, i) + ((Number(code[i]) + step) % 10) + code.slice(i + 1);
          if (blocked.has(turned)) continue;
          blocked.add(turned);
          next.push(turned);
        }
      }
    }
    frontier = next;
  }
  return -1;
}
