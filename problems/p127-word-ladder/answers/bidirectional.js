// Breadth-first search from both ends. The smaller frontier grows by a whole level, until it
// touches the other.
//
// For n words of L letters: O(26 · n · L²) time at worst, and O(n · L) space.

/**
 * @param {string} beginWord
 * @param {string} endWord
 * @param {string[]} wordList
 * @return {number}
 */
var ladderLength = function (beginWord, endWord, wordList) {
    if (beginWord === endWord) return 1;
    const unseen = new Set(wordList);
    if (!unseen.delete(endWord)) return 0;
    unseen.delete(beginWord);
    let near = new Set([beginWord]);
    let far = new Set([endWord]);
    for (let length = 2; near.size > 0; length++) {
        if (near.size > far.size) [near, far] = [far, near];
        const reached = new Set();
        for (const word of near) {
            for (let i = 0; i < word.length; i++) {
                for (const letter of "abcdefghijklmnopqrstuvwxyz") {
                    const candidate = word.slice(0, i) + letter + word.slice(i + 1);
                    if (far.has(candidate)) return length;
                    if (unseen.delete(candidate)) reached.add(candidate);
                }
            }
        }
        near = reached;
    }
    return 0;
};
