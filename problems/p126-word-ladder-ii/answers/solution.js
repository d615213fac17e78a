// Breadth-first search by levels, keeping every parent of a word. Then a walk back from the end
// lists the ladders, and meets no dead end.
//
// For n words of L letters: O(26 · n · L²) time and O(26 · n · L) space, plus the answer itself.

/**
 * @param {string} beginWord
 * @param {string} endWord
 * @param {string[]} wordList
 * @return {string[][]}
 */
var findLadders = function (beginWord, endWord, wordList) {
    const unseen = new Set(wordList);
    /** @type {Map<string, string[]>} */
    const parents = new Map();
    let level = new Set([beginWord]);
    while (level.size > 0 && !level.has(endWord)) {
        // Remove them only now, because several words of a level may lead to the same one.
        for (const word of level) unseen.delete(word);
        const reached = new Set();
        for (const word of level) {
            for (let i = 0; i < word.length; i++) {
                for (const letter of "abcdefghijklmnopqrstuvwxyz") {
                    const candidate = word.slice(0, i) + letter + word.slice(i + 1);
                    if (!unseen.has(candidate)) continue;
                    parents.set(candidate, [...(parents.get(candidate) ?? []), word]);
                    reached.add(candidate);
                }
            }
        }
        level = reached;
    }

    /** @type {(word: string) => string[][]} */
    const laddersTo = (word) => {
        if (word === beginWord) return [[word]];
        return (parents.get(word) ?? []).flatMap(laddersTo).map((ladder) => [...ladder, word]);
    };
    return laddersTo(endWord);
};
