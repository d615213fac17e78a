// pitfalls: dead-start
class Solution {
    public int openLock(String[] deadends, String target) {
        Set<String> blocked = new HashSet<>(Arrays.asList(deadends));
        Deque<String> q = new ArrayDeque<>();
        q.add("0000"); // bug
        blocked.add("0000");
        int moves = 0;
        while (!q.isEmpty()) {
            for (int n = q.size(); n > 0; n--) {
                String s = q.poll();
                if (s.equals(target)) return moves;
                for (int i = 0; i < 4; i++) {
                    char c = s.charAt(i);
                    String up = s.substring(0, i) + (c == '9' ? 0 : c - '0' + 1) + s.substring(i + 1);
                    String down = s.substring(0, i) + (c == '0' ? 9 : c - '0' - 1) + s.substring(i + 1);
                    if (blocked.add(up)) q.add(up);
                    else if (blocked.add(down)) q.add(down); // bug
                }
            }
            moves++;
        }
        return -1;
    }
}
