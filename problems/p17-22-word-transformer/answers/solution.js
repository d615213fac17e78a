// Breadth-first search, in which each word remembers the one that it came from. The ladder is that
// chain from the end, reversed.
//
// For n words of L letters: O(26 · n · L²) time and O(n · L) space.

/**
 * @param {string} beginWord
 * @param {string} endWord
 * @param {string[]} wordList
 * @return {string[]}
 */
var findLadders = function (beginWord, endWord, wordList) {
    const unseen = new Set(wordList);
    unseen.delete(beginWord);
    const parent = new Map();
    const queue = [beginWord];
    // The loop also takes what is pushed while it runs, so nothing has to be shifted off.
    for (const word of queue) {
        if (word === endWord) {
            const ladder = [];
            for (let rung = word; rung !== undefined; rung = parent.get(rung)) ladder.push(rung);
            return ladder.reverse();
        }
        for (let i = 0; i < word.length; i++) {
            for (const letter of "abcdefghijklmnopqrstuvwxyz") {
                const candidate = word.slice(0, i) + letter + word.slice(i + 1);
                if (unseen.delete(candidate)) {
                    parent.set(candidate, word);
                    queue.push(candidate);
                }
            }
        }
    }
    return [];
};
