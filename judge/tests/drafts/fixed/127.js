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
          const guess = word.substring(0, i) + String.fromCharCode(97 + k) + word.substring(i + 1);
          if (dict.has(guess)) {
            dict.delete(guess);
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
