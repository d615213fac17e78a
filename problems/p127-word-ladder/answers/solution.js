// Breadth-first search. Words leave the queue in order of their distance, so the first ladder to
// reach the end is a shortest one.
//
// For n words of L letters: O(26 · n · L²) time and O(n · L) space.

/**
 * @param {string} beginWord
 * @param {string} endWord
 * @param {string[]} wordList
 * @return {number}
 */
var ladderLength = function (beginWord, endWord, wordList) {
    const unseen = new Set(wordList);
    const queue = [{ word: beginWord, length: 1 }];
    // The loop also takes what is pushed while it runs, so nothing has to be shifted off.
    for (const { word, length } of queue) {
        if (word === endWord) return length;
        for (let i = 0; i < word.length; i++) {
            for (const letter of "abcdefghijklmnopqrstuvwxyz") {
                const candidate = word.slice(0, i) + letter + word.slice(i + 1);
                if (unseen.delete(candidate)) queue.push({ word: candidate, length: length + 1 });
            }
        }
    }
    return 0;
};
