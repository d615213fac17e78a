var ladderLength = function (beginWord, endWord, wordList) {
  const dict = new Set(wordList);
  let queue = [beginWord];
  let steps = 1;
  while (queue.length) {
    const next = [];
    for (const word of queue) {
      if (word === endWord) return steps;
      for (let i = 0; i < word.length; i++) {
        const letters = word; // bug
        for (let c = 97; c <= 122; c++) {
          letters[i] = String.fromCharCode(c);
          const candidate = [...letters].join("");
          if (dict.delete(candidate)) next.push(candidate);
        }
      }
    }
    queue = next;
    steps++;
  }
  return 0;
};
