var findLadders = function (beginWord, endWord, wordList) {
  const words = new Set(wordList);
  const previous = new Map([[beginWord, null]]);
  const queue = [beginWord];
  for (const word of queue) {
    for (let i = 0; i < word.length; i++) {
      for (let code = 97; code < 123; code++) {
        const next = word.slice(0, i) + String.fromCharCode(code) + word.slice(i + 1);
        if (words.has(next) && !previous.get(next)) { // bug
          previous.set(next, word);
          queue.push(next);
        }
      }
    }
  }
  if (!previous.has(endWord)) return [];
  const path = [];
  for (let at = endWord; at !== null; at = previous.get(at)) path.unshift(at);
  return path;
};
