var findLadders = function (beginWord, endWord, wordList) {
  const left = new Set(wordList);
  const from = new Map([[beginWord, null]]);
  const queue = [beginWord];
  while (queue.length) {
    const word = queue.shift();
    if (word === endWord) {
      const path = [];
      for (let at = word; at !== null; at = from.get(at)) path.unshift(at);
      return path;
    }
    for (let i = 0; i < word.length; i++) {
      for (const c of "abcdefghijklmnopqrstuvwxyz") {
        const next = word.slice(0, i) + c + word.slice(i + 1);
        if (left.has(next) && !from.has(next)) {
          from.set(next, word);
          queue.push(next);
        }
      }
    }
  }
  return [];
};
