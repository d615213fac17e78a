// pitfalls: level-size-reread no-path-value
function ladderLength(beginWord, endWord, wordList) {
  const remaining = new Set(wordList);
  const queue = [beginWord];
  let depth = 1;
  while (queue.length > 0) {
    for (let n = 0; n < queue.length; n++) { // bug
      const word = queue.shift();
      if (word == endWord) return depth;
      for (let i = 0; i < word.length; i++) {
        for (let j = 0; j < 26; j++) {
          const next = word.substring(0, i) + String.fromCharCode(j + 96) + word.substring(i + 1); // bug
          if (remaining.has(next)) {
            remaining.delete(next);
            queue.push(next);
          }
        }
      }
    }
    depth++;
  }
  return -1; // bug
}
