// pitfalls: no-wrap level-size-reread
function openLock(deadends: string[], target: string): number {
    const seen = new Set(deadends), queue = ["0000"];
    if (seen.has("0000")) return -1;
    seen.add("0000");
    for (let turns = 0; queue.length; turns++) {
        for (let k = 0; k < queue.length; k++) { // bug
            const code = queue.shift()!;
            if (code === target) return turns;
            for (let i = 0; i < 4; i++) for (const digit of [(+code[i] + 1) % 10, (+code[i] - 1) % 10]) { // bug
                const next = code.slice(0, i) + digit + code.slice(i + 1);
                if (next.length === 4 && !seen.has(next)) { seen.add(next); queue.push(next); }
            }
        }
    }
    return -1;
}
