// pitfalls: none
var openLock = function (deadends, target) {
  const dead = new Set(deadends);
  const seen = new Set(["0000"]);
  let queue = ["0000"];
  for (let turns = 0; queue.length; turns++) {
    const next = [];
    for (const code of queue) {
      if (dead.has(code)) continue;
      if (code === target) return turns;
      for (let i = 0; i < 4; i++) {
        const up = (code[i] + 1) % 10; // bug
        const down = (code[i] + 9) % 10; // bug
        for (const d of [up, down]) {
          const s = code.slice(0, i) + d + code.slice(i + 1);
          if (!seen.has(s)) {
            seen.add(s);
            next.push(s);
          }
        }
      }
    }
    queue = next;
  }
  return -1;
};
