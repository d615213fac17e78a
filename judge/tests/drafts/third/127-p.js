// pitfalls: none
var ladderLength = function (beginWord, endWord, wordList) {
  const isNear = (a, b) => {
    let count = 0;
    for (let i = 0; i < a.length; i++) if (a[i] !== b[i]) count++;
    return count === 1;
  };
  let layer = [beginWord];
  for (let steps = 1; layer.length; steps++) {
    if (layer.includes(endWord)) return steps;
    const next = [];
    for (const word of layer) {
      for (let i = 0; i < wordList.length; i++) {
        if (isNear(word, wordList[i])) {
          next.push(wordList[i]);
          wordList.splice(i, 1); // bug
        }
      }
    }
    layer = next;
  }
  return 0;
};
