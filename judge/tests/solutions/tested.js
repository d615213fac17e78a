function ladderLength(beginWord, endWord, wordList) {
    let last = 1, row = 1, at = 0
    const move = () => {
        last += 4
        return false
    }
    const sum = (left) => left && left + sum(left - 1) // shows: returns 3   (called with left = 2)
    const stack = [1, 2, 3], grid = [['0'], ['1']], seen = new Set(), node = JSON.parse('{}')
    if (move() || last > 9) return 9 // shows: false || 5 > 9 is false
    if (stack.pop() < stack.length) return 9 // shows: 3 < 2 is false   stack = [ 1, 2 ]
    if (at++ > 0 || at > 1) return 9 // shows: 0 > 0 || 1 > 1 is false   at = 1
    if (node.next && node.next.val > row) return 9 // shows: undefined && node.next.val > row is false
    if (grid[row][0] === node.val) return 9 // shows: '1' === undefined is false (row = 1)
    if (seen.has(endWord[row])) return 9 // shows: seen.has('o') is false (row = 1)
    for (let k = 0; k < node.length; k++) row++ // shows: false in its only test, as in 0 < undefined
    const small = 1e-9 // shows: small = 1e-9
    const large = BigInt('1180591620717411303425') // shows: large = 1180591620717411303425n
    return sum(2)
}
