// pitfalls: start-equals-end counts-changes counts-steps
var numBusesToDestination = function (routes, source, target) {
  const byStop = new Map();
  routes.forEach((r, bus) => {
    for (const s of r) {
      if (!byStop.has(s)) byStop.set(s, []);
      byStop.get(s).push(bus);
    }
  });
  const used = new Set();
  let queue = byStop.get(source) || []; // bug
  let count = 0; // bug
  while (queue.length) {
    const next = [];
    for (const bus of queue) {
      for (const s of routes[bus]) {
        if (s === target) return count;
        for (const b of byStop.get(s)) {
          if (!used.has(b)) {
            used.add(b);
            next.push(b);
          }
        }
      }
    }
    queue = next;
    count++;
  }
  return -1;
};
