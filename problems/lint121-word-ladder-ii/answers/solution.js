// Breadth-first search measures each word's distance from the end. Then a walk from the start
// steps only to nearer words, and so meets no dead end.
//
// For n words of L letters: O(26 · n · L²) time and O(26 · n · L) space, plus the answer itself.

export class Solution {
    /**
     * @param {string} start
     * @param {string} end
     * @param {Set<string>} dict
     * @return {string[][]}
     */
    findLadders(start, end, dict) {
        dict.add(start);
        const distance = new Map().set(end, 0);
        const nearer = new Map();
        const queue = [end];
        // The loop also takes what is pushed while it runs, so nothing has to be shifted off.
        for (const word of queue) {
            if (word === start) break;
            for (let i = 0; i < word.length; i++) {
                for (const letter of "abcdefghijklmnopqrstuvwxyz") {
                    const candidate = word.slice(0, i) + letter + word.slice(i + 1);
                    if (!dict.has(candidate)) continue;
                    if (!distance.has(candidate)) {
                        distance.set(candidate, distance.get(word) + 1);
                        nearer.set(candidate, []);
                        queue.push(candidate);
                    }
                    if (distance.get(candidate) > distance.get(word)) {
                        nearer.get(candidate).push(word);
                    }
                }
            }
        }

        /** @type {string[][]} */
        const ladders = [];
        /** @type {string[]} */
        const path = [];
        /** @param {string} word */
        const walk = (word) => {
            path.push(word);
            if (word === end) ladders.push([...path]);
            for (const next of nearer.get(word) ?? []) walk(next);
            path.pop();
        };
        walk(start);
        return ladders;
    }
}
