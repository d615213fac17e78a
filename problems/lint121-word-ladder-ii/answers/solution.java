// Breadth-first search measures each word's distance from the end. Then a walk from the start
// steps only to nearer words, and so meets no dead end.
//
// For n words of L letters: O(26 · n · L²) time and O(26 · n · L) space, plus the answer itself.

import java.util.*;

class Solution {
    private final Map<String, List<String>> nearer = new HashMap<>();
    private final Deque<String> path = new ArrayDeque<>();
    private final List<List<String>> ladders = new ArrayList<>();

    public List<List<String>> findLadders(String start, String end, Set<String> dict) {
        dict.add(start);
        Map<String, Integer> distance = new HashMap<>(Map.of(end, 0));
        Queue<String> queue = new ArrayDeque<>(List.of(end));
        while (!queue.isEmpty() && !queue.peek().equals(start)) {
            String word = queue.remove();
            int farther = distance.get(word) + 1;
            for (int i = 0; i < word.length(); i++) {
                char[] letters = word.toCharArray();
                for (letters[i] = 'a'; letters[i] <= 'z'; letters[i]++) {
                    String candidate = new String(letters);
                    if (!dict.contains(candidate)) continue;
                    if (distance.putIfAbsent(candidate, farther) == null) queue.add(candidate);
                    if (distance.get(candidate) == farther) {
                        nearer.computeIfAbsent(candidate, key -> new ArrayList<>()).add(word);
                    }
                }
            }
        }
        walk(start, end);
        return ladders;
    }

    private void walk(String word, String end) {
        path.addLast(word);
        if (word.equals(end)) ladders.add(new ArrayList<>(path));
        for (String next : nearer.getOrDefault(word, List.of())) walk(next, end);
        path.removeLast();
    }
}
