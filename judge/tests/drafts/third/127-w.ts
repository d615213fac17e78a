// pitfalls: begin-must-be-listed counts-steps
function ladderLength(beginWord: string, endWord: string, wordList: string[]): number {
  const byPattern = new Map<string, string[]>();
  const patterns = (w: string) => [...w].map((_, i) => w.slice(0, i) + "." + w.slice(i + 1));
  const links = new Map<string, string[]>();
  for (const w of wordList) {
    links.set(w, patterns(w)); // bug
    for (const p of patterns(w)) byPattern.set(p, [...(byPattern.get(p) ?? []), w]);
  }
  const dist = new Map([[beginWord, 0]]); // bug
  for (const [w, d] of dist) {
    if (w === endWord) return d;
    for (const p of links.get(w) ?? []) {
      for (const x of byPattern.get(p)!) if (!dist.has(x)) dist.set(x, d + 1);
    }
  }
  return 0;
}
