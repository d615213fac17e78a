// pitfalls: no-wrap start-equals-end
class Solution {
    public int openLock(String[] deadends, String target) {
        Set<String> seen = new HashSet<>(List.of(deadends));
        if (!seen.add("0000")) return -1;
        Queue<String> q = new LinkedList<>(List.of("0000"));
        int depth = 0;
        while (!q.isEmpty()) {
            depth++;
            int size = q.size();
            for (int k = 0; k < size; k++) {
                String cur = q.poll();
                for (int i = 0; i < 4; i++) {
                    for (int d = -1; d <= 1; d += 2) {
                        char[] a = cur.toCharArray();
                        a[i] = (char) ((a[i] + d + 10) % 10 + '0'); // bug
                        String s = new String(a);
                        if (s.equals(target)) return depth; // bug
                        if (seen.add(s)) q.add(s);
                    }
                }
            }
        }
        return -1;
    }
}
