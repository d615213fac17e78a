var findLadders = function (beginWord, endWord, wordList) {
  const pool = new Set(wordList);
  pool.delete(beginWord);
  const from = new Map();
  let level = [beginWord];
  while (level.length && !from.has(endWord)) {
    const found = new Set();
    for (const word of level) {
      for (let i = 0; i < word.length; i++) {
        for (const c of "abcdefghijklmnopqrstuvwxyz") {
          const w = word.slice(0, i) + c + word.slice(i + 1);
          if (!pool.has(w)) continue;
          found.add(w);
          from.set(w, [...(from.get(w) ?? []), word]);
        }
      }
    }
    found.forEach((w) => pool.delete(w));
    level = [...found];
  }
  const paths = (word) => {
    if (word === beginWord) return [[word]];
    return (from.get(word) ?? []).flatMap((p) => paths(p).map((path) => [word, ...path])); // bug
  };
  return paths(endWord);
};
