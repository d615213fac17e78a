// Breadth-first search. Genes leave the queue in order of their mutations, so the end leaves it
// with the fewest.
//
// For n genes of L letters: O(4 · n · L²) time and O(n · L) space.

/**
 * @param {string} startGene
 * @param {string} endGene
 * @param {string[]} bank
 * @return {number}
 */
var minMutation = function (startGene, endGene, bank) {
    const unseen = new Set(bank);
    const queue = [{ gene: startGene, mutations: 0 }];
    // The loop also takes what is pushed while it runs, so nothing has to be shifted off.
    for (const { gene, mutations } of queue) {
        if (gene === endGene) return mutations;
        for (let i = 0; i < gene.length; i++) {
            for (const letter of "ACGT") {
                const mutant = gene.slice(0, i) + letter + gene.slice(i + 1);
                if (unseen.delete(mutant)) queue.push({ gene: mutant, mutations: mutations + 1 });
            }
        }
    }
    return -1;
};
