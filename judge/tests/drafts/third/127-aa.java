// pitfalls: counts-steps unreset-buffer
class Solution {
    public int ladderLength(String beginWord, String endWord, List<String> wordList) {
        HashSet<String> unused = new HashSet<>(wordList);
        LinkedList<String> line = new LinkedList<>();
        line.add(beginWord);
        for (int changes = 0; !line.isEmpty(); changes++) { // bug
            for (int left = line.size(); left > 0; left--) {
                String word = line.removeFirst();
                if (word.equals(endWord)) return changes;
                StringBuilder sb = new StringBuilder(word);
                for (int i = 0; i < word.length(); i++) {
                    for (char c = 'a'; c <= 'z'; c++) {
                        sb.setCharAt(i, c); // bug
                        if (unused.contains(sb)) { // bug
                            unused.remove(sb.toString());
                            line.add(sb.toString());
                        }
                    }
                }
            }
        }
        return 0;
    }
}
