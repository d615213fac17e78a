class Solution {
    private final List<String> path = new ArrayList<>();

    public List<String> findLadders(String beginWord, String endWord, List<String> wordList) {
        Set<String> unseen = new HashSet<>(wordList);
        unseen.remove(beginWord);
        findLadders(beginWord, endWord, unseen);
        return path;
    }

    private boolean findLadders(String word, String end, Set<String> unseen) {
        path.add(word);
        if (word.equals(end)) return true;
        for (int at = 0; at < word.length(); at++) {
            for (char letter = 'a'; letter <= 'z'; letter++) {
                String next = word.substring(0, at) + letter + word.substring(at + 1);
                if (unseen.remove(next) && findLadders(next, end, unseen)) return true;
            }
        }
        path.remove(path.size() - 1);
        return false;
    }
}
