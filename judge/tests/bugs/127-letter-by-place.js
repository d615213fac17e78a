/**
 * @param {string} beginWord
 * @param {string} endWord
 * @param {string[]} wordList
 * @return {number}
 */
var ladderLength = function (beginWord, endWord, wordList) {
  const dictionary = new Set(wordList);
  const alphabet = 'abcdefghijklmnopqrstuvwxyz'.split('');
  const distance = new Map([[beginWord, 1]]);
  const queue = [beginWord];
  while (queue.length > 0) {
    const word = queue.shift();
    if (word === endWord) {
      return distance.get(word);
    }
    for (let i = 0; i < word.length; i++) {
      for (let j = 0; j < alphabet.length; j++) {
        const candidate = word.slice(0, i) + alphabet[i] + word.slice(i + 1);  // bug
        if (dictionary.has(candidate) && !distance.has(candidate)) {
          distance.set(candidate, distance.get(word) + 1);
          queue.push(candidate);
        }
      }
    }
  }
  return 0;
};
