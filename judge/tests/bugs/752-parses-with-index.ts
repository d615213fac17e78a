function openLock(deadends: string[], target: string): number {
    const dead = new Set<string>(deadends);
    const queue: [string, number][] = dead.has('0000') ? [] : [['0000', 0]];
    dead.add('0000');
    for (const [lock, moves] of queue) {
        if (lock === target) return moves;
        for (let i = 0; i < lock.length; i++) {
            for (const delta of [1, -1]) {
                const digits = lock.split('').map(parseInt);  // bug
                digits[i] = (digits[i] + delta + 10) % 10;
                const next = digits.join('');
                if (dead.has(next)) continue;
                dead.add(next);
                queue.push([next, moves + 1]);
            }
        }
    }
    return -1;
}
