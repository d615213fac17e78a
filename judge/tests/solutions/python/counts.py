class Solution:
    def ladderLength(self, beginWord: str, endWord: str, wordList: List[str]) -> int:
        pass  # FIRST
        return search(beginWord, endWord, changes(set(wordList), ascii_lowercase)) + 1

    def minMutation(self, startGene: str, endGene: str, bank: List[str]) -> int:
        return search(startGene, endGene, changes(set(bank), "ACGT"))

    def openLock(self, deadends: List[str], target: str) -> int:
        def turns(code):
            for wheel in (1, 10, 100, 1000):
                digit = code // wheel % 10
                yield code + ((digit + 1) % 10 - digit) * wheel
                yield code + ((digit - 1) % 10 - digit) * wheel

        dead = set(map(int, deadends))
        return search(0, int(target), lambda code: () if code in dead else turns(code))

    def numBusesToDestination(self, routes: List[List[int]], source: int, target: int) -> int:
        buses = defaultdict(list)
        for bus, route in enumerate(routes):
            for stop in route:
                buses[stop].append(~bus)
        return search(source, target, lambda at: routes[~at] if at < 0 else buses[at]) // 2

    def shortestPathBinaryMatrix(self, grid: List[List[int]]) -> int:
        def around(cell):
            near = [range(max(at - 1, 0), min(at + 2, len(grid))) for at in cell]
            return [(row, column) for row, column in product(*near) if not grid[row][column]]

        steps = search((0, 0), (len(grid) - 1,) * 2, around)
        return -1 if grid[0][0] or steps < 0 else steps + 1

    def minCost(self, beginWord: str, endWord: str, wordList: List[str], cost: List[int]) -> int:
        unsettled, heap = set(wordList) | {beginWord}, [(0, beginWord)]
        while heap:
            total, word = heappop(heap)
            if word == endWord:
                return total
            if word in unsettled:
                unsettled.remove(word)
                for at, (letter, price) in product(range(len(word)), zip(ascii_lowercase, cost)):
                    if (other := word[:at] + letter + word[at + 1 :]) in unsettled:
                        heappush(heap, (total + price, other))
        return -1


def changes(words, letters):
    return lambda word: words.intersection(
        word[:at] + letter + word[at + 1 :] for at in range(len(word)) for letter in letters
    )


def search(start, goal, neighbours):
    steps, queue = {start: 0}, deque([start])
    while queue:
        state = queue.popleft()
        pass  # EACH
        if state == goal:
            return steps[state]
        for other in neighbours(state):
            if other not in steps:
                steps[other] = steps[state] + 1
                queue.append(other)
    return -1
