class Solution {
    public int numBusesToDestination(int[][] routes, int source, int target) {
        if (source == target) return 0;
        Map<Integer, List<Integer>> at = new HashMap<>();
        for (int r = 0; r < routes.length; r++)
            for (int stop : routes[r])
                at.computeIfAbsent(stop, k -> new ArrayList<>()).add(r);
        boolean[] ridden = new boolean[routes.length];
        Set<Integer> seen = new HashSet<>();
        Deque<Integer> queue = new ArrayDeque<>();
        queue.add(source);
        int buses = 0;
        while (!queue.isEmpty()) {
            buses++;
            int size = queue.size();
            for (int k = 0; k < queue.size(); k++) {  // bug
                int stop = queue.poll();
                for (int r : at.getOrDefault(stop, List.of())) {
                    if (ridden[r]) continue;
                    ridden[r] = true;
                    for (int next : routes[r]) {
                        if (next == target) return buses;
                        if (seen.add(next)) queue.add(next);
                    }
                }
            }
        }
        return -1;
    }
}
