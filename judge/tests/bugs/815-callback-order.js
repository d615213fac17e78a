const numBusesToDestination = (routes, source, target) => {
  if (source === target) return 0;
  const byStop = {};
  routes.forEach((bus, stops) => {  // bug
    for (const stop of stops) (byStop[stop] ??= []).push(bus);
  });
  const boarded = new Array(routes.length).fill(false);
  const reached = new Set([source]);
  const queue = [{ stop: source, rides: 0 }];
  for (const { stop, rides } of queue) {
    for (const bus of byStop[stop] || []) {
      if (boarded[bus]) continue;
      boarded[bus] = true;
      for (const to of routes[bus]) {
        if (to === target) return rides + 1;
        if (reached.has(to)) continue;
        reached.add(to);
        queue.push({ stop: to, rides: rides + 1 });
      }
    }
  }
  return -1;
};
