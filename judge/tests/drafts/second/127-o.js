// pitfalls: none
var ladderLength = function (beginWord, endWord, wordList) {
  const dict = new Set(wordList);
  let queue = [beginWord];
  let level = 1;
  while (queue.length) {
    const next = [];
    queue.forEach((word) => {
      if (word === endWord) return level; // bug
      for (let i = 0; i < word.length; i++) {
        for (let c = 97; c <= 122; c++) {
          const w = word.slice(0, i) + String.fromCharCode(c) + word.slice(i + 1);
          if (dict.has(w)) {
            dict.delete(w);
            next.push(w);
          }
        }
      }
    });
    queue = next;
    level++;
  }
  return 0;
};
