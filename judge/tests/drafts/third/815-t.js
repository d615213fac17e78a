// pitfalls: unserved-stop counts-per-state
var numBusesToDestination = function (routes, source, target) {
  const stops = {};
  for (let b = 0; b < routes.length; b++) {
    for (const s of routes[b]) (stops[s] ||= []).push(b);
  }
  const boarded = new Set();
  const queue = [source];
  let buses = 0;
  while (queue.length) {
    const stop = queue.shift();
    if (stop === target) return buses;
    for (const b of stops[stop]) { // bug
      if (boarded.has(b)) continue;
      boarded.add(b);
      queue.push(...routes[b]);
    }
    buses++; // bug
  }
  return -1;
};
