// pitfalls: counts-steps
function minMutation(startGene: string, endGene: string, bank: string[]): number {
  const oneApart = (a: string, b: string): boolean => {
    let n = 0;
    for (let i = 1; i < a.length; i++) if (a[i] !== b[i]) n++; // bug
    return n === 1;
  };
  const dist: Record<string, number> = { [startGene]: 1 }; // bug
  const queue = [startGene];
  while (queue.length > 0) {
    const gene = queue.shift()!;
    if (gene === endGene) return dist[gene];
    for (const other of bank) {
      if (dist[other] === undefined && oneApart(gene, other)) {
        dist[other] = dist[gene] + 1;
        queue.push(other);
      }
    }
  }
  return -1;
}
