// pitfalls: start-equals-end
function numBusesToDestination(routes: number[][], source: number, target: number): number { // bug
    const buses = new Map<number, number[]>();
    routes.forEach((route, bus) => route.forEach(stop => buses.set(stop, [bus]))); // bug
    const taken = new Set<number>();
    let stops = [source];
    for (let count = 1; stops.length; count++) {
        const following: number[] = [];
        for (const stop of stops) for (const bus of buses.get(stop) ?? []) {
            if (taken.has(bus)) continue;
            taken.add(bus);
            if (routes[bus].includes(target)) return count;
            for (const other of routes[bus]) following.push(other);
        }
        stops = following;
    }
    return -1;
}
