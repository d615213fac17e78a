// pitfalls: no-visited-set
var ladderLength = function (beginWord, endWord, wordList) {
  const dict = new Set(wordList);
  let current = [beginWord];
  let length = 1;
  while (current.length > 0) {
    const next = [];
    for (const word of current) {
      if (word === endWord) return length;
      for (let i = 0; i < word.length; i++) {
        for (let k = 0; k < 26; k++) {
          const guess = word.substring(0, i) + String.fromCharCode(97 + k) + word.substring(i);  // bug
          if (dict.has(guess)) {
            // found a neighbour  // bug
            next.push(guess);
          }
        }
      }
    }
    current = next;
    length++;
  }
  return 0;
};
