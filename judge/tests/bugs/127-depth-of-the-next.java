class Solution {
    public int ladderLength(String beginWord, String endWord, List<String> wordList) {
        Set<String> dict = new HashSet<>(wordList);
        Map<String, Integer> depth = new HashMap<>();
        Deque<String> queue = new ArrayDeque<>();
        queue.offer(beginWord);
        depth.put(beginWord, 1);
        while (!queue.isEmpty()) {
            String cur = queue.poll();
            for (int i = 0; i < cur.length(); i++) {
                char[] chars = cur.toCharArray();
                for (char c = 'a'; c <= 'z'; c++) {
                    chars[i] = c;
                    String next = new String(chars);
                    if (dict.contains(next) && !depth.containsKey(next)) {
                        depth.put(next, depth.get(next) + 1); // bug
                        queue.offer(next);
                    }
                }
            }
        }
        return depth.getOrDefault(endWord, 0);
    }
}
