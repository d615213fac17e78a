function* turns(code) { // all eight
  for (let unit = 1; unit < 1e4; unit *= 10) { // each wheel
    const digit = Math.floor(code / unit) % 10; // its digit
    yield code + (digit === 9 ? -9 : 1) * unit; // up
    yield code + (digit === 0 ? 9 : -1) * unit; // down
  } // wheels
} // 生成器
var openLock = function (deadends, target) {
  var steps = new Map(deadends.map(code => [+code, -1])); // dead
  if (steps.has(0)) return -1; // blocked
  steps.set(0, 0);
  for (var [code, count] of steps) { // a Map is also a queue
    if (count < 0) continue; // dead
    if (code == target) return count; // loose
    for (var next of turns(code)) steps.has(next) || steps.set(next, count + 1); // short-circuit
  }
  return -1;
};
