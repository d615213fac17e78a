function findLadders(beginWord, endWord, wordList) {
    const left = new Set(wordList);
    left.delete(beginWord);
    const from = {};
    const queue = [beginWord];
    for (let head = 0; head < queue.length; head++) {
        const cur = queue[head];
        if (cur === endWord) {
            const path = [cur];
            while (path[0] !== beginWord) path.unshift(from[path[0]]);
            return path;
        }
        for (let i = 0; i < cur.length; i++) {
            const chars = cur.split('');
            for (const c of 'abcdefghijklmnopqrstuvwxyz') {
                chars[i] = c;
                const next = chars.join('');
                if (left.has(next)) {
                    left.delete(next);
                    from[cur] = next; // bug
                    queue.push(next);
                }
            }
        }
    }
    return [];
}
