// pitfalls: unreversed-path self-loop
var findLadders = function (beginWord, endWord, wordList) {
  const cameFrom = new Map();
  const words = new Set(wordList);
  const queue = [beginWord]; // bug
  for (const word of queue) {
    if (word === endWord) {
      const ladder = [];
      let at = word;
      while (at) {
        ladder.push(at);
        at = cameFrom.get(at);
      }
      return ladder; // bug
    }
    for (let i = 0; i < word.length; i++) {
      for (let c = 97; c < 123; c++) {
        const w = word.slice(0, i) + String.fromCharCode(c) + word.slice(i + 1);
        if (words.has(w) && !cameFrom.has(w)) {
          cameFrom.set(w, word);
          queue.push(w);
        }
      }
    }
  }
  return [];
};
