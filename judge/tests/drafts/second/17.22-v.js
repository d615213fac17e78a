// pitfalls: no-path-value
var findLadders = function (beginWord, endWord, wordList) {
  const visited = new Set([beginWord]);
  const queue = [[beginWord]];
  while (queue.length !== 0) {
    const path = queue.shift();
    const last = path[path.length - 1];
    if (last === endWord) return path;
    for (const word of wordList) {
      let diff = 0;
      for (let i = 0; i < word.length; i++) if (word[i] !== last[i]) diff++;
      if (diff === 1 && !visited.has(word)) {
        visited.add(word);
        queue.push(path.push(word)); // bug
      }
    }
  }
  return null; // bug
};
