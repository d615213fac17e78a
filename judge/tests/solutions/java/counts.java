class Solution {
    public int ladderLength(String beginWord, String endWord, List<String> wordList) {
        // FIRST
        Set<String> words = new HashSet<>(wordList);
        return search(beginWord, endWord, word -> changes(word, words, 'a', 'z')) + 1;
    }

    public int minMutation(String startGene, String endGene, String[] bank) {
        Set<String> genes = new HashSet<>(Arrays.asList(bank));
        return search(startGene, endGene, gene -> changes(gene, genes, 'A', 'T'));
    }

    public int openLock(String[] deadends, String target) {
        Set<Integer> dead = Arrays.stream(deadends).map(Integer::valueOf).collect(Collectors.toSet());
        return search(0, Integer.valueOf(target), code -> {
            List<Integer> turns = new ArrayList<>();
            for (int wheel = 1; wheel < 10_000 && !dead.contains(code); wheel *= 10) {
                int digit = code / wheel % 10;
                turns.add(code + ((digit + 1) % 10 - digit) * wheel);
                turns.add(code + ((digit + 9) % 10 - digit) * wheel);
            }
            return turns;
        });
    }

    public int numBusesToDestination(int[][] routes, int source, int target) {
        Map<Integer, List<Integer>> links = new HashMap<>();
        for (int bus = 0; bus < routes.length; bus++) {
            for (int stop : routes[bus]) {
                links.computeIfAbsent(stop, key -> new ArrayList<>()).add(~bus);
                links.computeIfAbsent(~bus, key -> new ArrayList<>()).add(stop);
            }
        }
        return search(source, target, at -> links.getOrDefault(at, List.of())) >> 1;
    }

    public int shortestPathBinaryMatrix(int[][] grid) {
        int side = grid.length;
        int steps = search(0, side * side - 1, cell -> {
            List<Integer> around = new ArrayList<>();
            for (int row = Math.max(cell / side - 1, 0); row < Math.min(cell / side + 2, side); row++) {
                for (int at = Math.max(cell % side - 1, 0); at < Math.min(cell % side + 2, side); at++) {
                    if (grid[row][at] == 0) around.add(row * side + at);
                }
            }
            return around;
        });
        return grid[0][0] == 1 || steps < 0 ? -1 : steps + 1;
    }

    public int minCost(String beginWord, String endWord, List<String> wordList, int[] cost) {
        Set<String> words = new HashSet<>(wordList), settled = new HashSet<>();
        Queue<Pair<Integer, String>> heap = new PriorityQueue<>(Comparator.comparing(Pair::getKey));
        for (heap.add(new Pair<>(0, beginWord)); !heap.isEmpty();) {
            int total = heap.peek().getKey();
            String word = heap.poll().getValue();
            if (word.equals(endWord)) return total;
            if (!settled.add(word)) continue;
            for (String next : changes(word, words, 'a', 'z')) {
                int at = Arrays.mismatch(word.toCharArray(), next.toCharArray());
                if (at >= 0) heap.add(new Pair<>(total + cost[next.charAt(at) - 'a'], next));
            }
        }
        return -1;
    }

    private List<String> changes(String word, Set<String> words, char first, char last) {
        List<String> found = new ArrayList<>();
        for (int at = 0; at < word.length(); at++) {
            char[] letters = word.toCharArray();
            for (letters[at] = first; letters[at] <= last; letters[at]++) {
                if (words.contains(new String(letters))) found.add(new String(letters));
            }
        }
        return found;
    }

    private <T> int search(T start, T goal, Function<T, List<T>> neighbours) {
        Map<T, Integer> steps = new HashMap<>(Map.of(start, 0));
        for (Deque<T> queue = new ArrayDeque<>(List.of(start)); !queue.isEmpty();) {
            T state = queue.poll();
            // EACH
            if (state.equals(goal)) return steps.get(state);
            for (T next : neighbours.apply(state)) {
                if (steps.putIfAbsent(next, steps.get(state) + 1) == null) queue.add(next);
            }
        }
        return -1;
    }
}
