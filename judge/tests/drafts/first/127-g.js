// pitfalls: counts-steps
var ladderLength = function(beginWord, endWord, wordList) {
    const queue = [[beginWord, 0]], seen = new Set([beginWord]); // bug
    while (queue.length) {
        const [word, length] = queue.shift();
        if (word === endWord) return length;
        for (let i = 0; i < word.length; i++) {
            for (let c = 97; c <= 122; c++) {
                const next = word.slice(0, i) + String.fromCharCode(c) + word.slice(i + 1);
                if (next in wordList && !seen.has(next)) { // bug
                    seen.add(next);
                    queue.push([next, length + 1]);
                }
            }
        }
    }
    return 0;
};
