// pitfalls: none
var minMutation = function(startGene, endGene, bank) {
    const left = new Set(bank);
    let level = [startGene], steps = 0;
    while (level.length > 0) {
        if (level.includes(endGene)) return steps;
        const following = [];
        for (const gene of level) {
            for (let i = 0; i < 8; i++) {
                for (const letter in ["A", "C", "G", "T"]) { // bug
                    let next = gene;
                    next[i] = letter; // bug
                    if (left.delete(next)) following.push(next);
                }
            }
        }
        level = following;
        steps++;
    }
    return -1;
};
