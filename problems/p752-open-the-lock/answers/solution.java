// Breadth-first search over the codes. A dead end is marked as seen from the start, so it is never
// entered.
//
// For w wheels and d dead ends: O(w² · 10^w + d) time and O(w · 10^w) space.

import java.util.*;

class Solution {
    public int openLock(String[] deadends, String target) {
        Set<String> seen = new HashSet<>(Arrays.asList(deadends));
        if (!seen.add("0000")) return -1;
        Queue<String> queue = new ArrayDeque<>(List.of("0000"));
        for (int turns = 0; !queue.isEmpty(); turns++) {
            for (int left = queue.size(); left > 0; left--) {
                String code = queue.remove();
                if (code.equals(target)) return turns;
                for (int i = 0; i < code.length(); i++) {
                    for (int clicks : new int[] {1, 9}) {
                        char[] digits = code.toCharArray();
                        digits[i] = (char) ('0' + (digits[i] - '0' + clicks) % 10);
                        String turned = new String(digits);
                        if (seen.add(turned)) queue.add(turned);
                    }
                }
            }
        }
        return -1;
    }
}
