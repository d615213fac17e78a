// pitfalls: queue-for-heap
function minCost(beginWord: string, endWord: string, wordList: string[], cost: number[]): number {
  const left = new Set(wordList);
  const queue: [string, number][] = [[beginWord, 0]];
  for (const [word, total] of queue) {
    if (word === endWord) return total;
    for (let i = 0; i < word.length; i++) {
      for (let c = 0; c < 26; c++) {
        const next = word.slice(0, i) + String.fromCharCode(97 + c) + word.slice(i + 1);
        if (left.delete(next)) queue.push([next, total + cost[c]]);
      }
    }
  }
  return -1;
}
