var numBusesToDestination = function (routes, source, target) {
  if (source === target) return 0;
  const busesAt = new Map();
  routes.forEach((route, bus) => {
    for (const stop of route) {
      if (!busesAt.has(stop)) busesAt.set(stop, []);
      busesAt.get(stop).push(bus);
    }
  });
  const taken = new Set();
  const seen = new Set([source]);
  const queue = [[source, 1]];
  for (let head = 0; head < queue.length; head++) {
    const [stop, count] = queue[head];
    for (const bus of busesAt.get(stop) || []) {
      if (taken.has(bus)) continue;
      taken.add(bus);
      for (const next of routes[bus]) {
        if (next === target) return count;
        if (!seen.has(next)) {
          seen.add(next);
          queue.push([next, count + 1]);
        }
      }
    }
  }
  return -1;
};
