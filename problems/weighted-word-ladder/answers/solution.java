// Dijkstra's search. A word enters the heap whenever its total falls, and is settled only when it
// leaves.
//
// For n words of L letters with e steps in all: O(26 · n · L² + e · log e) time and O(n · L + e)
// space.

import java.util.*;

class Solution {
    public int minCost(String beginWord, String endWord, List<String> wordList, int[] cost) {
        Map<String, Integer> best = new HashMap<>();
        for (String word : wordList) best.put(word, Integer.MAX_VALUE);
        best.put(beginWord, 0);
        Queue<Map.Entry<String, Integer>> heap = new PriorityQueue<>(Map.Entry.comparingByValue());
        heap.add(Map.entry(beginWord, 0));
        while (!heap.isEmpty()) {
            String word = heap.peek().getKey();
            int total = heap.remove().getValue();
            if (word.equals(endWord)) return total;
            if (total > best.get(word)) continue; // It has entered again since, for less.
            for (int i = 0; i < word.length(); i++) {
                char[] letters = word.toCharArray();
                for (letters[i] = 'a'; letters[i] <= 'z'; letters[i]++) {
                    String candidate = new String(letters);
                    int offer = total + cost[letters[i] - 'a'];
                    if (best.containsKey(candidate) && offer < best.get(candidate)) {
                        best.put(candidate, offer);
                        heap.add(Map.entry(candidate, offer));
                    }
                }
            }
        }
        return -1;
    }
}
