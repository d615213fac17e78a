// Breadth-first search over the codes. A dead end is marked as seen from the start, so it is never
// entered.
//
// For w wheels and d dead ends: O(w² · 10^w + d) time and O(w · 10^w) space.

/**
 * @param {string[]} deadends
 * @param {string} target
 * @return {number}
 */
var openLock = function (deadends, target) {
    const seen = new Set(deadends);
    if (seen.has("0000")) return -1;
    seen.add("0000");
    const queue = [{ code: "0000", turns: 0 }];
    // The loop also takes what is pushed while it runs, so nothing has to be shifted off.
    for (const { code, turns } of queue) {
        if (code === target) return turns;
        for (let i = 0; i < code.length; i++) {
            for (const clicks of [1, 9]) {
                const digit = (Number(code[i]) + clicks) % 10;
                const turned = code.slice(0, i) + digit + code.slice(i + 1);
                if (!seen.has(turned)) {
                    seen.add(turned);
                    queue.push({ code: turned, turns: turns + 1 });
                }
            }
        }
    }
    return -1;
};
