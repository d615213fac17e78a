// pitfalls: start-equals-end counts-changes counts-steps
class Solution {
    public int numBusesToDestination(int[][] routes, int source, int target) {
        int n = routes.length;
        int[] rides = new int[n];
        Arrays.fill(rides, -1);
        Queue<Integer> q = new LinkedList<>();
        for (int i = 0; i < n; i++) {
            if (Arrays.asList(routes[i]).contains(source)) { // bug
                rides[i] = 0; // bug
                q.add(i);
            }
        }
        while (!q.isEmpty()) {
            int bus = q.poll();
            Set<Integer> stops = new HashSet<>();
            for (int s : routes[bus]) stops.add(s);
            if (stops.contains(target)) return rides[bus];
            for (int j = 0; j < n; j++) {
                if (rides[j] < 0 && Arrays.stream(routes[j]).anyMatch(stops::contains)) {
                    rides[j] = rides[bus] + 1;
                    q.add(j);
                }
            }
        }
        return -1;
    }
}
