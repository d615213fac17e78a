// pitfalls: unreset-buffer
class Solution {
    public int ladderLength(String beginWord, String endWord, List<String> wordList) {
        Set<String> words = new HashSet<>(wordList);
        Queue<String> queue = new LinkedList<>(List.of(beginWord));
        for (int length = 1; !queue.isEmpty(); length++) {
            for (int size = queue.size(); size > 0; size--) {
                String word = queue.poll();
                if (word == endWord) return length; // bug
                char[] letters = word.toCharArray();
                for (int i = 0; i < letters.length; i++) {
                    for (char c = 'a'; c <= 'z'; c++) {
                        letters[i] = c; // bug
                        if (words.remove(new String(letters))) queue.add(new String(letters));
                    }
                }
            }
        }
        return 0;
    }
}
