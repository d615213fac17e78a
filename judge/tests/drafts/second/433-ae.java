// pitfalls: no-path-value
class Solution {
    public int minMutation(String startGene, String endGene, String[] bank) {
        Map<String, Integer> dist = new HashMap<>();
        Queue<String> q = new LinkedList<>();
        dist.put(startGene, 0);
        q.add(startGene);
        while (!q.isEmpty()) {
            String g = q.remove();
            int diff = 0; // bug
            for (String b : bank) {
                for (int i = 0; i < 8; i++) if (g.charAt(i) != b.charAt(i)) diff++;
                if (diff == 1 && !dist.containsKey(b)) {
                    dist.put(b, dist.get(g) + 1);
                    q.add(b);
                }
            }
        }
        return dist.getOrDefault(endGene, 0); // bug
    }
}
