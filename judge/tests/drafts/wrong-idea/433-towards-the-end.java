// pitfalls: greedy-step
class Solution {
    public int minMutation(String startGene, String endGene, String[] bank) {
        if (startGene.equals(endGene)) return 0;
        for (int i = 0; i < 8; i++) {
            if (startGene.charAt(i) == endGene.charAt(i)) continue;
            String next = startGene.substring(0, i) + endGene.charAt(i) + startGene.substring(i + 1);
            if (!Arrays.asList(bank).contains(next)) continue;
            int rest = minMutation(next, endGene, bank);
            if (rest >= 0) return rest + 1;
        }
        return -1;
    }
}
