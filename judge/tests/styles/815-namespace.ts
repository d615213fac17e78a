namespace Buses { // helpers
  export function index(routes: number[][]): Record<number, number[]> { // stop -> buses
    const at: Record<number, number[]> = {}; // table
    routes.forEach((route, bus) => route.forEach(stop => (at[stop] ??= []).push(bus))); // fill
    return at;
  }
}
function numBusesToDestination(routes: number[][], source: number, target: number): number {
  const at = Buses.index(routes); // built once
  let stops: number[] = [source], rides = 0; // level
  for (; stops.length > 0; rides++) { // by rides
    const next: number[] = [];
    for (const stop of stops) {
      if (stop === target) return rides; // arrived
      for (const bus of at[stop] ?? []) { // maybe unserved
        for (const other of routes[bus].splice(0)) next.push(other); // each bus once
      }
      delete at[stop]; // each stop once
    }
    stops = next; // 下一层
  }
  return -1;
}
