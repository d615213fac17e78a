// Breadth-first search. Genes leave the queue in order of their mutations, so the end leaves it
// with the fewest.
//
// For n genes of L letters: O(4 · n · L²) time and O(n · L) space.

import java.util.*;

class Solution {
    public int minMutation(String startGene, String endGene, String[] bank) {
        Set<String> unseen = new HashSet<>(Arrays.asList(bank));
        Queue<String> queue = new ArrayDeque<>(List.of(startGene));
        for (int mutations = 0; !queue.isEmpty(); mutations++) {
            for (int left = queue.size(); left > 0; left--) {
                String gene = queue.remove();
                if (gene.equals(endGene)) return mutations;
                for (int i = 0; i < gene.length(); i++) {
                    for (char letter : "ACGT".toCharArray()) {
                        String mutant = gene.substring(0, i) + letter + gene.substring(i + 1);
                        if (unseen.remove(mutant)) queue.add(mutant);
                    }
                }
            }
        }
        return -1;
    }
}
