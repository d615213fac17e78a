// pitfalls: missing-end start-equals-end
var minMutation = function (startGene, endGene, bank) {
  const seen = {};
  const q = [{ gene: startGene, n: 0 }];
  while (q.length) {
    const { gene, n } = q.shift();
    for (let i = 0; i < gene.length; i++) {
      for (const b of "ACGT") {
        const g = gene.slice(0, i) + b + gene.slice(i + 1);
        if (g === endGene) return n + 1; // bug
        if (bank.indexOf(g) > 0 && !seen[g]) { // bug
          seen[g] = true;
          q.push({ gene: g, n: n + 1 });
        }
      }
    }
  }
  return -1;
};
