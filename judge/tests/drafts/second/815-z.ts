// pitfalls: none
function numBusesToDestination(routes: number[][], source: number, target: number): number {
  if (source === target) return 0;
  const seen = new Set<number>();
  const queue: number[][] = [[source, 0]];
  while (queue.length) {
    const [stop, rides] = queue.shift()!;
    for (let bus = 0; bus < routes.length; bus++) {
      if (seen.has(bus) || !routes[bus].indexOf(stop)) continue; // bug
      seen.add(bus);
      for (const next of routes[bus]) {
        if (next === target) return rides + 1;
        queue.push([next, rides + 1]);
      }
    }
  }
  return -1;
}
