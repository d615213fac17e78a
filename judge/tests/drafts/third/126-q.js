// pitfalls: single-parent
var findLadders = function (beginWord, endWord, wordList) {
  const dict = new Set(wordList);
  const ladders = [];
  let paths = [[beginWord]];
  while (paths.length && !ladders.length) {
    const longer = [];
    for (const path of paths) {
      const word = path.at(-1);
      for (const other of [...dict]) {
        if ([...word].filter((c, i) => c != other[i]).length != 1) continue;
        dict.delete(other); // bug
        path.push(other); // bug
        if (other === endWord) ladders.push(path);
        else longer.push(path); // bug
      }
    }
    paths = longer;
  }
  return ladders;
};
