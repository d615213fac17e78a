// pitfalls: max-heap
function minCost(beginWord: string, endWord: string, wordList: string[], cost: number[]): number {
  const words = new Set(wordList);
  const open: [number, string][] = [[0, beginWord]];
  const settled = new Set<string>();
  while (open.length) {
    open.sort((a, b) => a[0] - b[0]);
    const [sum, word] = open.pop()!; // bug
    if (word === endWord) return sum;
    if (settled.has(word)) continue;
    settled.add(word);
    for (let i = 0; i < word.length; i++) {
      for (let k = 0; k < 26; k++) {
        const w = word.slice(0, i) + String.fromCharCode(97 + k) + word.slice(i + 1);
        if (words.has(w) && !settled.has(w)) open.push([sum + cost[k], w]);
      }
    }
  }
  return -1;
}
