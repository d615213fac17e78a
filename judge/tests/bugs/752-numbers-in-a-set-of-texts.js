var openLock = function (deadends, target) {
  const blocked = new Set(deadends); // bug
  if (blocked.has(0)) return -1;
  blocked.add(0);
  let level = [0];
  for (let turns = 0; level.length; turns++) {
    const next = [];
    for (const code of level) {
      if (code === Number(target)) return turns;
      for (const unit of [1, 10, 100, 1000]) {
        const digit = Math.floor(code / unit) % 10;
        for (const to of [(digit + 1) % 10, (digit + 9) % 10]) {
          const other = code + (to - digit) * unit;
          if (!blocked.has(other)) {
            blocked.add(other);
            next.push(other);
          }
        }
      }
    }
    level = next;
  }
  return -1;
};
