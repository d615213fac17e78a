// pitfalls: short-alphabet
var minMutation = function (startGene, endGene, bank) {
  const valid = new Set(bank);
  const queue = [startGene];
  let count = 0;
  while (queue.length) {
    const size = queue.length;
    for (let k = 0; k < size; k++) {
      const gene = queue.shift();
      if (gene === endGene) return count;
      for (let i = 0; i < 8; i++) {
        for (const c of ["A", "C", "G"]) { // bug
          const g = gene.replace(gene[i], c); // bug
          if (valid.has(g)) {
            valid.delete(g);
            queue.push(g);
          }
        }
      }
    }
    count++;
  }
  return -1;
};
