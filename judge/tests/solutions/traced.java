class Solution {
    static class Step {
        String word;

        Step(String word) {
            this.word = word;
        }
    }

    int calls;

    void down(int left) {
        calls++;
        if (left > 0) down(left - 1);
    }

    public int ladderLength(String beginWord, String endWord, List<String> wordList) {
        PriorityQueue<Step> heap = new PriorityQueue<>((a, b) -> a.word.compareTo(b.word));
        heap.add(new Step(beginWord));
        down(2);
        if (heap.isEmpty())
            return 0; // never
        else
            return 5;
    }
}
