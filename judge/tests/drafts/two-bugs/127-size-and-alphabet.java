// pitfalls: level-size-reread short-alphabet
class Solution {
    public int ladderLength(String beginWord, String endWord, List<String> wordList) {
        Set<String> dict = new HashSet<>(wordList);
        Queue<String> queue = new LinkedList<>();
        queue.offer(beginWord);
        int level = 1;
        while (!queue.isEmpty()) {
            int size = queue.size();
            for (int k = 0; k < queue.size(); k++) {  // bug
                String word = queue.poll();
                if (word.equals(endWord)) return level;
                char[] chars = word.toCharArray();
                for (int i = 0; i < chars.length; i++) {
                    char saved = chars[i];
                    for (char c = 'a'; c < 'z'; c++) {  // bug
                        chars[i] = c;
                        String next = new String(chars);
                        if (dict.remove(next)) queue.offer(next);
                    }
                    chars[i] = saved;
                }
            }
            level++;
        }
        return 0;
    }
}
