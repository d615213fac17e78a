var numBusesToDestination = function (routes, source, target) {
  if (source === target) return 0;
  const busesAt = new Map();
  routes.forEach((route, bus) => {
    for (const stop of route) {
      if (!busesAt.has(stop)) busesAt.set(stop, []);
      busesAt.get(stop).push(bus);
    }
  });
  const ridden = new Set();
  const reached = new Set([source]);
  const queue = [[source, 0]];
  for (const [stop, rides] of queue) {
    for (const bus of busesAt.get(stop)) { // bug
      if (ridden.has(bus)) continue;
      ridden.add(bus);
      for (const next of routes[bus]) {
        if (next === target) return rides + 1;
        if (!reached.has(next)) {
          reached.add(next);
          queue.push([next, rides + 1]);
        }
      }
    }
  }
  return -1;
};
