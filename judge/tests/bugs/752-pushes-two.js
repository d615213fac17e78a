var openLock = function(deadends, target) {
    const dead = new Set(deadends);
    const seen = new Set(["0000"]);
    const q = [["0000", 0]];
    while (q.length > 0) {
        const [cur, n] = q.shift();
        if (dead.has(cur)) continue;
        if (cur === target) return n;
        for (let i = 0; i < 4; i++) {
            const up = (Number(cur[i]) + 1) % 10;
            const down = (Number(cur[i]) + 9) % 10;
            for (const d of [up, down]) {
                const s = cur.substring(0, i) + d + cur.substring(i + 1);
                if (!seen.has(s)) {
                    seen.add(s);
                    q.push(s, n + 1); // bug
                }
            }
        }
    }
    return -1;
};
