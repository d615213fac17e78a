function ladderLength(beginWord: string, endWord: string, wordList: string[]): number {
  const words = new Set<string>(wordList);
  const distance = new Map<string, number>([[beginWord, 1]]);
  for (const [word, length] of distance) {
    if (word === endWord) return length;
    for (let i = 0; i < word.length; i++) {
      for (let k = 0; k < 26; k++) {
        const next = word.slice(0, i) + String.fromCharCode(96 + k) + word.slice(i + 1); // bug
        if (words.has(next) && !distance.has(next)) distance.set(next, length + 1);
      }
    }
  }
  return 0;
}
