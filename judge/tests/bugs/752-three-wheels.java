class Solution {
    public int openLock(String[] deadends, String target) {
        Set<String> seen = new HashSet<>(Arrays.asList(deadends));
        if (seen.contains("0000")) return -1;
        Deque<String> q = new ArrayDeque<>();
        q.offer("0000");
        seen.add("0000");
        int step = 0;
        while (!q.isEmpty()) {
            for (int k = q.size(); k > 0; k--) {
                String s = q.poll();
                if (s.equals(target)) return step;
                for (int i = 0; i < 3; i++) { // bug
                    char c = s.charAt(i);
                    String up = s.substring(0, i) + (c == '9' ? 0 : c - '0' + 1) + s.substring(i + 1);
                    String down = s.substring(0, i) + (c == '0' ? 9 : c - '0' - 1) + s.substring(i + 1);
                    if (seen.add(up)) q.offer(up);
                    if (seen.add(down)) q.offer(down);
                }
            }
            step++;
        }
        return -1;
    }
}
