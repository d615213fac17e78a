function openLock(deadends: string[], target: string): number {
  const blocked = new Set<string>(deadends);
  if (blocked.has("0000")) return -1;
  let frontier: string[] = ["0000"];
  blocked.add("0000");
  for (let turns = 0; frontier.length > 0; turns++) {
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
