// Breadth-first search by levels, keeping every parent of a word. Then a walk back from the end
// lists the ladders, and meets no dead end.
//
// For n words of L letters: O(26 · n · L²) time and O(26 · n · L) space, plus the answer itself.

import java.util.*;

class Solution {
    private final Map<String, List<String>> parents = new HashMap<>();
    private final Deque<String> path = new ArrayDeque<>();
    private final List<List<String>> ladders = new ArrayList<>();

    public List<List<String>> findLadders(String beginWord, String endWord, List<String> wordList) {
        Set<String> unseen = new HashSet<>(wordList);
        Set<String> level = Set.of(beginWord);
        while (!level.isEmpty() && !level.contains(endWord)) {
            // Remove them only now, because several words of a level may lead to the same one.
            unseen.removeAll(level);
            Set<String> reached = new HashSet<>();
            for (String word : level) {
                for (int i = 0; i < word.length(); i++) {
                    char[] letters = word.toCharArray();
                    for (letters[i] = 'a'; letters[i] <= 'z'; letters[i]++) {
                        String candidate = new String(letters);
                        if (!unseen.contains(candidate)) continue;
                        parents.computeIfAbsent(candidate, key -> new ArrayList<>()).add(word);
                        reached.add(candidate);
                    }
                }
            }
            level = reached;
        }
        walkBack(endWord, beginWord);
        return ladders;
    }

    private void walkBack(String word, String beginWord) {
        path.addFirst(word);
        if (word.equals(beginWord)) ladders.add(new ArrayList<>(path));
        for (String parent : parents.getOrDefault(word, List.of())) walkBack(parent, beginWord);
        path.removeFirst();
    }
}
