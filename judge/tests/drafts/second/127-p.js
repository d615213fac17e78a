// pitfalls: counts-steps depth-first
var ladderLength = function (beginWord, endWord, wordList) {
  const set = new Set(wordList);
  const q = [[beginWord, 0]]; // bug
  while (q.length > 0) {
    const [word, d] = q.pop(); // bug
    if (word === endWord) return d;
    const letters = word.split("");
    for (let i = 0; i < letters.length; i++) {
      const keep = letters[i];
      for (const ch of "abcdefghijklmnopqrstuvwxyz") {
        letters[i] = ch;
        const w = letters.join(); // bug
        if (set.delete(w)) q.push([w, d + 1]);
      }
      letters[i] = keep;
    }
  }
  return 0;
};
