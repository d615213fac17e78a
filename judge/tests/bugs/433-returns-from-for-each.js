var minMutation = function (startGene, endGene, bank) {
  const differsByOne = (a, b) => [...a].filter((letter, i) => letter !== b[i]).length === 1;
  const seen = new Set([startGene]);
  let level = [startGene];
  for (let steps = 0; level.length > 0; steps++) {
    const next = [];
    level.forEach((gene) => { // bug
      if (gene === endGene) return steps; // bug
      for (const other of bank) {
        if (!seen.has(other) && differsByOne(gene, other)) {
          seen.add(other);
          next.push(other);
        }
      }
    });
    level = next;
  }
  return -1;
};
