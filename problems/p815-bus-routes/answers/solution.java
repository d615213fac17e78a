// Breadth-first search over the buses. Each bus is boarded once, and each stop's buses are read
// once.
//
// For s stops in all the routes together: O(s) time and O(s) space.

import java.util.*;

class Solution {
    public int numBusesToDestination(int[][] routes, int source, int target) {
        if (source == target) return 0;
        Map<Integer, List<Integer>> busesAt = new HashMap<>();
        for (int bus = 0; bus < routes.length; bus++) {
            for (int stop : routes[bus]) {
                busesAt.computeIfAbsent(stop, key -> new ArrayList<>()).add(bus);
            }
        }

        Set<Integer> boarded = new HashSet<>(busesAt.getOrDefault(source, List.of()));
        Queue<Integer> queue = new ArrayDeque<>(boarded);
        for (int taken = 1; !queue.isEmpty(); taken++) {
            for (int left = queue.size(); left > 0; left--) {
                for (int stop : routes[queue.remove()]) {
                    if (stop == target) return taken;
                    for (int other : busesAt.getOrDefault(stop, List.of())) {
                        if (boarded.add(other)) queue.add(other);
                    }
                    busesAt.remove(stop);
                }
            }
        }
        return -1;
    }
}
