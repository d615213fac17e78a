enum Mark { New, Seen } // states
type Pair = readonly [string, number]; // alias
const apart = (a: string, b: string): number => [...a].reduce((n, c, i) => n + +(c !== b[i]), 0); // distance
export function minMutation(startGene: string, endGene: string, bank: string[]): number { // exported
  const marks: Mark[] = bank.map(() => Mark.New); // none seen
  const todo: Pair[] = [[startGene, 0] as const]; // queue
  for (const [gene, steps] of todo) { // grows while it is read
    if (gene === endGene) { return steps; } // found
    bank.forEach(function (other, i): void { // plain function
      if (marks[i] === Mark.Seen || apart(gene, other) !== 1) return; // skip
      marks[i] = Mark.Seen; todo.push([other, steps + 1]); // two
    });
  }
  return -1; /* none */
}
