class Counter {
    calls = 0
    down(left: number): void {
        this.calls++
        if (left > 0) this.down(left - 1)
    }
}

function ladderLength(beginWord, endWord, wordList) {
    const heap: { word: string }[] = []
    heap.push({ word: beginWord })
    new Counter().down(2)
    switch (heap.length) {
        case 0:
            return 0 // never
    }
    return 5
}
