// Breadth-first search. Words leave the queue in order of their distance, so the first ladder to
// reach the end is a shortest one.
//
// For n words of L letters: O(26 · n · L²) time and O(n · L) space.

import java.util.*;

class Solution {
    public int ladderLength(String beginWord, String endWord, List<String> wordList) {
        Set<String> unseen = new HashSet<>(wordList);
        Queue<String> queue = new ArrayDeque<>(List.of(beginWord));
        for (int length = 1; !queue.isEmpty(); length++) {
            for (int left = queue.size(); left > 0; left--) {
                String word = queue.remove();
                if (word.equals(endWord)) return length;
                for (int i = 0; i < word.length(); i++) {
                    char[] letters = word.toCharArray();
                    for (letters[i] = 'a'; letters[i] <= 'z'; letters[i]++) {
                        String candidate = new String(letters);
                        if (unseen.remove(candidate)) queue.add(candidate);
                    }
                }
            }
        }
        return 0;
    }
}
