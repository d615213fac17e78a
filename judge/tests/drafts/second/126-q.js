// pitfalls: unreversed-path self-loop
var findLadders = function (beginWord, endWord, wordList) {
  const near = (a, b) => [...a].filter((c, i) => c !== b[i]).length === 1;
  const depth = new Map([[beginWord, 0]]);
  const queue = [beginWord];
  while (queue.length) {
    const w = queue.shift();
    for (const x of wordList) {
      if (!depth.get(x) && near(w, x)) { // bug
        depth.set(x, depth.get(w) + 1);
        queue.push(x);
      }
    }
  }
  const result = [];
  const walk = (w, path) => {
    if (w === beginWord) return void result.push(path); // bug
    for (const [x, d] of depth) {
      if (d === depth.get(w) - 1 && near(w, x)) walk(x, [...path, x]);
    }
  };
  if (depth.has(endWord)) walk(endWord, [endWord]);
  return result;
};
