class Solution {
    public int openLock(String[] deadends, String target) {
        int[] dist = new int[10000];
        Arrays.fill(dist, 0);  // bug
        boolean[] dead = new boolean[10000];
        for (String end : deadends) dead[Integer.parseInt(end)] = true;
        if (dead[0]) return -1;
        Queue<Integer> queue = new LinkedList<>();
        queue.offer(0);
        dist[0] = 0;
        while (!queue.isEmpty()) {
            int code = queue.poll();
            for (int place = 1; place <= 1000; place *= 10) {
                int digit = code / place % 10;
                for (int step : new int[] {1, 9}) {
                    int next = code + ((digit + step) % 10 - digit) * place;
                    if (dead[next] || dist[next] != -1) continue;
                    dist[next] = dist[code] + 1;
                    queue.offer(next);
                }
            }
        }
        return dist[Integer.parseInt(target)];
    }
}
