// pitfalls: unreset-buffer missing-end
class Solution {
    public int ladderLength(String beginWord, String endWord, List<String> wordList) {
        Set<String> dict = new HashSet<>(wordList);
        Queue<String> queue = new LinkedList<>();
        queue.offer(beginWord);
        int level = 1;
        while (!queue.isEmpty()) {
            int size = queue.size();
            while (size-- > 0) {
                char[] chars = queue.poll().toCharArray();
                for (int i = 0; i < chars.length; i++) {
                    for (char c = 'a'; c <= 'z'; c++) {
                        chars[i] = c; // bug
                        String next = new String(chars);
                        if (next.equals(endWord)) return level + 1; // bug
                        if (dict.remove(next)) queue.offer(next);
                    }
                }
            }
            level++;
        }
        return 0;
    }
}
