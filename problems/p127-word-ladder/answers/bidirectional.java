// Breadth-first search from both ends. The smaller frontier grows by a whole level, until it
// touches the other.
//
// For n words of L letters: O(26 · n · L²) time at worst, and O(n · L) space.

import java.util.*;

class Solution {
    public int ladderLength(String beginWord, String endWord, List<String> wordList) {
        if (beginWord.equals(endWord)) return 1;
        Set<String> unseen = new HashSet<>(wordList);
        if (!unseen.remove(endWord)) return 0;
        unseen.remove(beginWord);
        Set<String> near = Set.of(beginWord);
        Set<String> far = Set.of(endWord);
        for (int length = 2; !near.isEmpty(); length++) {
            Set<String> reached = new HashSet<>();
            for (String word : near) {
                for (int i = 0; i < word.length(); i++) {
                    char[] letters = word.toCharArray();
                    for (letters[i] = 'a'; letters[i] <= 'z'; letters[i]++) {
                        String candidate = new String(letters);
                        if (far.contains(candidate)) return length;
                        if (unseen.remove(candidate)) reached.add(candidate);
                    }
                }
            }
            if (reached.size() <= far.size()) {
                near = reached;
            } else {
                near = far;
                far = reached;
            }
        }
        return 0;
    }
}
