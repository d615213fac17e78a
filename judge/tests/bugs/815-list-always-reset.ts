function numBusesToDestination(routes: number[][], source: number, target: number): number {
    if (source === target) return 0;
    const buses = new Map<number, number[]>();
    for (let i = 0; i < routes.length; i++) {
        for (const stop of routes[i]) {
            buses.set(stop, []); // bug
            buses.get(stop)!.push(i);
        }
    }
    const used = new Set<number>();
    let stops = new Set<number>([source]);
    let count = 0;
    while (stops.size > 0) {
        count++;
        const next = new Set<number>();
        for (const stop of stops) {
            for (const bus of buses.get(stop) ?? []) {
                if (used.has(bus)) continue;
                used.add(bus);
                for (const s of routes[bus]) {
                    if (s === target) return count;
                    next.add(s);
                }
            }
        }
        stops = next;
    }
    return -1;
}
