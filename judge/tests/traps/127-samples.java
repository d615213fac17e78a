class Solution {
    int ladderLength(String begin, String end, List<String> words) {
        Set<int[]> seen = new HashSet<>();
    }
}


class Solution {
    int ladderLength(String begin, String end, List<String> words) {
        char[] letters = begin.toCharArray();
        words.add(letters.toString());
        words.add(Arrays.toString(letters));
        if (letters.equals(end)) return 1;
    }
}


class Solution {
    int ladderLength(String begin, String end, List<String> words) {
        var heap = new PriorityQueue<int[]>((a, b) -> b[0] - a[0]);
        heap.add(cost);
    }
}


class Solution {
    int ladderLength(String begin, String end, List<String> words) {
        words.add(begin.substring(0, i) + ('a' + k) + begin.substring(i + 1));
    }
}


class Solution {
    int ladderLength(String begin, String end, List<String> words) {
        for (String word : words) {
            parents.put(word, new ArrayList<>());
            parents.get(word).add(begin);
        }
    }
}


class Solution {
    int ladderLength(String begin, String end, List<String> words) {
        while (!queue.isEmpty()) words.add(queue.peek());
    }
}


class Solution {
    int ladderLength(String begin, String end, List<String> words) {
        words.add(begin.replace(begin.charAt(i), letter));
        begin.trim();
    }
}


class Solution {
    int ladderLength(String begin, String end, List<String> words) {
        Map<String, Integer> steps = new HashMap<>();
        if (steps.get(begin) == steps.get(end)) return 1;
        if (begin != end) return 2;
    }
}


class Solution {
    int ladderLength(String begin, String end, List<String> words) {
        words.add(queue.pollLast());
    }
}


class Solution {
    int ladderLength(String begin, String end, List<String> words) {
        ladders.add(path);
        path.remove(path.size() - 1);
    }
}


class Solution {
    static Set<String> seen = new HashSet<>();
}
