class Solution {
    interface Visitor<T> { void visit(T item); } // callback

    static <K, V> void drain(Map<K, List<V>> table, K key, Visitor<V> visitor) { // once for each key
        Optional<List<V>> found = Optional.ofNullable(table.remove(key)); // take
        found.ifPresent(items -> items.forEach(visitor::visit)); // visit
    }

    public int numBusesToDestination(int[][] routes, int source, int target) {
        Map<Integer, List<Integer>> buses = new TreeMap<>(); // stop -> buses
        int bus = 0;
        for (int[] route : routes) { // index
            for (int stop : route) buses.computeIfAbsent(stop, key -> new ArrayList<>()).add(bus);
            bus++; // 下一辆
        }
        Set<Integer> stops = Set.of(source);
        for (int rides = 0; !stops.isEmpty(); rides++) { // levels
            if (stops.contains(target)) return rides; // arrived
            Set<Integer> next = new LinkedHashSet<>();
            for (int stop : stops) drain(buses, stop, taken -> { // each bus here
                for (int other : routes[taken]) next.add(other);
                routes[taken] = new int[0]; // used
            });
            stops = next;
        }
        return -1;
    }
}
