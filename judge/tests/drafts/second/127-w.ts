// pitfalls: missing-end counts-steps
function ladderLength(beginWord: string, endWord: string, wordList: string[]): number {
  const words = new Set(wordList);
  let front = new Set([beginWord]);
  let back = new Set([endWord]); // bug
  let length = 1;
  while (front.size && back.size) {
    if (front.size > back.size) [front, back] = [back, front];
    const next = new Set<string>();
    for (const word of front) {
      for (let i = 0; i < word.length; i++) {
        for (let c = 0; c < 26; c++) {
          const w = word.slice(0, i) + String.fromCharCode(97 + c) + word.slice(i + 1);
          if (back.has(w)) return length; // bug
          if (words.delete(w)) next.add(w);
        }
      }
    }
    front = next;
    length++;
  }
  return 0;
}
