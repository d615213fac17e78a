var ladderLength = function(beginWord, endWord, wordList) {
    const dict = new Set(wordList);
    let queue = [beginWord];
    let steps = 1;
    while (queue.length) {
        const next = [];
        for (const word of queue) {
            if (word === endWord) return steps;
            for (let i = 0; i < word.length; i++) {
                for (let j = 0; j < 26; j++) {
                    const w = word.slice(0, i) + String.fromCharCode(97 + j) + word.slice(i + 1);
                    if (w in dict) { // bug
                        next.push(w);
                        dict.delete(w);
                    }
                }
            }
        }
        queue = next;
        steps++;
    }
    return 0;
};
