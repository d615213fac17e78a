class Solution {
    private static final char[] BASES = {'A', 'C', 'G', 'T'};

    public int minMutation(String startGene, String endGene, String[] bank) {
        Set<String> valid = new HashSet<>(Arrays.asList(bank));
        Map<String, Integer> steps = new HashMap<>();
        Queue<String> queue = new LinkedList<>();
        steps.put(startGene, 0);
        queue.add(startGene);
        while (!queue.isEmpty()) {
            String gene = queue.remove();
            if (gene.equals(endGene)) {
                return steps.get(gene);
            }
            for (int i = 0; i < gene.length(); i++) {
                StringBuilder builder = new StringBuilder(gene);
                for (char base : BASES) {
                    builder.setCharAt(i, base);
                    String next = builder.toString();
                    if (valid.contains(next) && !steps.containsKey(next)) {
                        steps.put(next, steps.get(gene) + 1);
                        queue.add(next);
                    }
                }
            }
        }
        return 0;  // bug
    }
}
