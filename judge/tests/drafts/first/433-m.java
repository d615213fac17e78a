// pitfalls: no-visited-set
class Solution {
    public int minMutation(String startGene, String endGene, String[] bank) {
        Set<String> visited = new HashSet<>();
        Deque<String> queue = new ArrayDeque<>();
        queue.add(startGene);
        int steps = 0;
        while (!queue.isEmpty()) {
            int size = queue.size();
            while (size-- > 0) {
                String gene = queue.poll();
                if (gene.equals(endGene)) return steps;
                for (String other : bank) {
                    int differences = 0;
                    for (int i = 0; i < 8; i++) if (gene.charAt(i) != other.charAt(i)) differences++;
                    if (differences == 1 && !visited.contains(other)) queue.add(other); // bug
                }
            }
            steps++;
        }
        return -1;
    }
}
