// pitfalls: dead-start
var openLock = function (deadends, target) {
  const skip = new Set(deadends);
  const queue = [["0000", 0]]; // bug
  while (queue.length) {
    const [state, moves] = queue.shift();
    if (state === target) return moves;
    for (let i = 0; i < 4; i++) {
      const digit = Number(state[i]);
      for (const d of [digit === 9 ? 0 : digit + 1, digit === 0 ? 9 : digit - 1]) {
        const wheels = state.split("");
        wheels[i] = d;
        if (!skip.has(wheels)) { // bug
          skip.add(wheels); // bug
          if (moves < 6) queue.push([wheels.join(""), moves + 1]); // bug
        }
      }
    }
  }
  return -1;
};
