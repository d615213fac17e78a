var findLadders = function(beginWord, endWord, wordList) {
    const free = new Set(wordList);
    free.delete(beginWord);
    const queue = [{ word: beginWord, before: null }];
    for (let at = 0; at < queue.length; at++) {
        const node = queue[at];
        if (node.word === endWord) {
            const ladder = [];
            for (let step = node; step.before !== null; step = step.before) ladder.push(step.word);  // bug
            return ladder.reverse();
        }
        for (let i = 0; i < node.word.length; i++) {
            for (let code = 97; code <= 122; code++) {
                const word = node.word.substring(0, i) + String.fromCharCode(code) + node.word.substring(i + 1);
                if (free.has(word)) {
                    free.delete(word);
                    queue.push({ word, before: node });
                }
            }
        }
    }
    return [];
};
