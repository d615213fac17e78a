var ladderLength = function (beginWord, endWord, wordList) {
  const unused = new Set(wordList);
  let layer = new Set([beginWord]);
  for (let depth = 1; layer.length > 0; depth++) { // bug
    if (layer.has(endWord)) return depth;
    const following = new Set();
    for (const word of layer) {
      for (let i = 0; i < word.length; i++) {
        for (const c of "abcdefghijklmnopqrstuvwxyz") {
          const w = word.slice(0, i) + c + word.slice(i + 1);
          if (unused.has(w)) {
            unused.delete(w);
            following.add(w);
          }
        }
      }
    }
    layer = following;
  }
  return 0;
};
