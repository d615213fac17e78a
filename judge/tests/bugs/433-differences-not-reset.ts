function minMutation(startGene: string, endGene: string, bank: string[]): number {
  const used: boolean[] = new Array(bank.length).fill(false);
  const queue: [string, number][] = [[startGene, 0]];
  while (queue.length) {
    const [gene, steps] = queue.shift()!;
    if (gene === endGene) return steps;
    let differences = 0; // bug
    for (let i = 0; i < bank.length; i++) {
      if (used[i]) continue;
      for (let j = 0; j < gene.length; j++) {
        if (gene[j] !== bank[i][j]) differences++;
      }
      if (differences === 1) {
        used[i] = true;
        queue.push([bank[i], steps + 1]);
      }
    }
  }
  return -1;
}
