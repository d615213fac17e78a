var minMutation = function (startGene, endGene, bank) {
  const queue = [[startGene, 0]];
  const seen = new Set([startGene]);
  while (queue.length > 0) {
    const [gene, count] = queue.shift();
    if (gene === endGene) return count;
    for (let i = 0; i < gene.length; i++) {
      for (const base of ["A", "C", "G", "T"]) {
        const mutated = gene.substring(0, i) + base + gene.substring(i + 1);
        if (bank.indexOf(mutated) > 0 && !seen.has(mutated)) { // bug
          seen.add(mutated);
          queue.push([mutated, count + 1]);
        }
      }
    }
  }
  return -1;
};
