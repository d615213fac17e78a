// Breadth-first search, in which each word remembers the one that it came from. The ladder is that
// chain from the end, reversed.
//
// For n words of L letters: O(26 · n · L²) time and O(n · L) space.

import java.util.*;

class Solution {
    public List<String> findLadders(String beginWord, String endWord, List<String> wordList) {
        Set<String> unseen = new HashSet<>(wordList);
        unseen.remove(beginWord);
        Map<String, String> parent = new HashMap<>();
        Queue<String> queue = new ArrayDeque<>(List.of(beginWord));
        while (!queue.isEmpty()) {
            String word = queue.remove();
            if (word.equals(endWord)) {
                LinkedList<String> ladder = new LinkedList<>();
                for (; word != null; word = parent.get(word)) ladder.addFirst(word);
                return ladder;
            }
            for (int i = 0; i < word.length(); i++) {
                char[] letters = word.toCharArray();
                for (letters[i] = 'a'; letters[i] <= 'z'; letters[i]++) {
                    String candidate = new String(letters);
                    if (unseen.remove(candidate)) {
                        parent.put(candidate, word);
                        queue.add(candidate);
                    }
                }
            }
        }
        return List.of();
    }
}
