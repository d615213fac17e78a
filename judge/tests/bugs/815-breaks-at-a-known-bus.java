class Solution {
    public int numBusesToDestination(int[][] routes, int source, int target) {
        if (source == target) return 0;
        Map<Integer, List<Integer>> stops = new HashMap<>();
        for (int i = 0; i < routes.length; i++) {
            for (int s : routes[i]) stops.computeIfAbsent(s, k -> new ArrayList<>()).add(i);
        }
        int[] rides = new int[routes.length];
        Queue<Integer> q = new LinkedList<>();
        for (int bus : stops.getOrDefault(source, List.of())) {
            rides[bus] = 1;
            q.add(bus);
        }
        while (!q.isEmpty()) {
            int bus = q.remove();
            for (int s : routes[bus]) {
                if (s == target) return rides[bus];
                for (int other : stops.getOrDefault(s, List.of())) {
                    if (rides[other] > 0) break; // bug
                    rides[other] = rides[bus] + 1;
                    q.add(other);
                }
                stops.remove(s);
            }
        }
        return -1;
    }
}
