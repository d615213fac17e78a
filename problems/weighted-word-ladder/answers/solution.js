// Dijkstra's search. A word enters the heap whenever its total falls, and is settled only when it
// leaves.
//
// For n words of L letters with e steps in all: O(26 · n · L² + e · log e) time and O(n · L + e)
// space.

/**
 * @param {string} beginWord
 * @param {string} endWord
 * @param {string[]} wordList
 * @param {number[]} cost
 * @return {number}
 */
var minCost = function (beginWord, endWord, wordList, cost) {
    const best = new Map();
    for (const word of wordList) best.set(word, Infinity);
    best.set(beginWord, 0);
    const heap = [{ total: 0, word: beginWord }];
    while (heap.length > 0) {
        const { total, word } = popCheapest(heap);
        if (word === endWord) return total;
        if (total > best.get(word)) continue; // It has entered again since, for less.
        for (let i = 0; i < word.length; i++) {
            for (const [letter, price] of cost.entries()) {
                const next = word.slice(0, i) + String.fromCharCode(97 + letter) + word.slice(i + 1);
                if (best.has(next) && total + price < best.get(next)) {
                    best.set(next, total + price);
                    push(heap, { total: total + price, word: next });
                }
            }
        }
    }
    return -1;
};

// JavaScript has no heap of its own. In this one, entry i is no dearer than 2i + 1 and 2i + 2.
/** @typedef {{ total: number, word: string }} Entry */

/** @type {(heap: Entry[], entry: Entry) => void} */
const push = (heap, entry) => {
    let i = heap.length;
    for (; i > 0 && entry.total < heap[(i - 1) >> 1].total; i = (i - 1) >> 1) {
        heap[i] = heap[(i - 1) >> 1];
    }
    heap[i] = entry;
};

/** @type {(heap: Entry[]) => Entry} */
const popCheapest = (heap) => {
    const [cheapest, last] = [heap[0], heap[heap.length - 1]];
    let i = 0;
    for (let child = 1; child < heap.length; child = 2 * i + 1) {
        if (child + 1 < heap.length && heap[child + 1].total < heap[child].total) child++;
        if (last.total <= heap[child].total) break;
        heap[i] = heap[child];
        i = child;
    }
    heap[i] = last;
    heap.pop();
    return cheapest;
};
