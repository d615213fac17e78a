// Breadth-first search over the buses. Each bus is boarded once, and each stop's buses are read
// once.
//
// For s stops in all the routes together: O(s) time and O(s) space.

/**
 * @param {number[][]} routes
 * @param {number} source
 * @param {number} target
 * @return {number}
 */
var numBusesToDestination = function (routes, source, target) {
    if (source === target) return 0;
    const busesAt = new Map();
    routes.forEach((route, bus) => {
        for (const stop of route) {
            if (!busesAt.has(stop)) busesAt.set(stop, []);
            busesAt.get(stop).push(bus);
        }
    });

    const boarded = new Set([...(busesAt.get(source) ?? [])]);
    const queue = [...boarded].map((bus) => ({ bus, taken: 1 }));
    // The loop also takes what is pushed while it runs, so nothing has to be shifted off.
    for (const { bus, taken } of queue) {
        for (const stop of routes[bus]) {
            if (stop === target) return taken;
            for (const other of busesAt.get(stop) ?? []) {
                if (!boarded.has(other)) {
                    boarded.add(other);
                    queue.push({ bus: other, taken: taken + 1 });
                }
            }
            busesAt.delete(stop);
        }
    }
    return -1;
};
