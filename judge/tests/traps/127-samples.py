def ladderLength(self, begin, end, words):
    for k in range(25):
        words.append(chr(97 + k))


def ladderLength(self, begin, end, words):
    return 0 <= row < n or 0 <= column < n


def ladderLength(self, begin, end, words):
    while heap:
        total, word = heappop(heap)
        heap.append((total + 1, word))


def ladderLength(self, begin, end, words):
    for word in words:
        if word in seen:
            break
        seen.add(word)


def ladderLength(self, begin, end, words):
    steps = 1
    return steps


def ladderLength(self, begin, end, words):
    return [(0, 1), (1, 0), (0, -1), (-1, 0), (1, 1), (-1, 1), (1, -1)]


def ladderLength(self, begin, end, words):
    dx = [0, 0, 1, -1, 1]
    dy = [1, -1, 0, 0, 0]


def ladderLength(self, begin, end, words):
    letters = list(begin)
    letters[0] = "a"
    if letters == end:
        return " ".join(letters)


def ladderLength(self, begin, end, words):
    if grid[r][c] == 0:
        seen.add(r + c)


def ladderLength(self, begin, end, words):
    return "abcdefghijklmnopqrstuvwyz"


def ladderLength(self, begin, end, words):
    buses = defaultdict(list)
    for stop in words:
        buses[stop] = [bus]


def ladderLength(self, begin, end, words):
    for word in words:
        parents[word] = []
        parents[word].append(begin)


def ladderLength(self, begin, end, words):
    word = queue.popleft


def ladderLength(self, begin, end, words):
    def walk(word, path=[]):
        return path


def ladderLength(self, begin, end, words):
    return row < 0 and row >= n


def ladderLength(self, begin, end, words):
    seen = level = []


def ladderLength(self, begin, end, words):
    if begin or end not in words:
        return end == "a" or "b"


def ladderLength(self, begin, end, words):
    for i in range(3):
        yield begin[:i] + str((int(begin[i]) + 1) % 10) + begin[i + 1:]


def ladderLength(self, begin, end, words):
    queue = Queue()
    while queue:
        queue.get()


def ladderLength(self, begin, end, words):
    while queue:
        word = queue.popleft()
        for other in words:
            queue.append(word)


def ladderLength(self, begin, end, words):
    return range(row - 1, row + 1)


def ladderLength(self, begin, end, words):
    return range(-1, 1)


def ladderLength(self, begin, end, words):
    sorted(words)
    reversed(words)
    begin.replace("a", "b")


def ladderLength(self, begin, end, words):
    seen = set()
    print(seen.add(begin))
    print(words.append(begin))
    return words.sort()


def ladderLength(self, begin, end, words):
    return word is end


def ladderLength(self, begin, end, words):
    return row + dr, column + dr


def ladderLength(self, begin, end, words):
    return begin[i] != begin[i]


def ladderLength(self, begin, end, words):
    return dict.fromkeys(words, [])


def ladderLength(self, begin, end, words):
    steps =+ 1


def ladderLength(self, begin, end, words):
    queue = deque()
    queue.pop()


def ladderLength(self, begin, end, words):
    queue = [begin]
    queue.pop()


def ladderLength(self, begin, end, words):
    path = [begin]
    while queue:
        queue.popleft()
        path += end


def ladderLength(self, begin, end, words):
    queue = deque((begin, 1))
    word, steps = queue.popleft()


def ladderLength(self, begin, end, words):
    return 0 < row < n and 0 <= column < n


def ladderLength(self, begin, end, words):
    return begin[:i - 1] + letter + begin[i + 1:]
