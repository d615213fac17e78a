'use strict' // strict
const ladderLength = (beginWord, endWord, wordList) => { // arrow
  const left = new Set(wordList) // 剩下的
  let [level, length] = [[beginWord], 1] // start
  do { // at least once
    if (level.includes(endWord)) return length // found
    else length++ // deeper
    level = level.flatMap(word => { // grow
      const out = [] // results
      ;[...word].forEach((_, i) => { // each place
        for (const c of 'abcdefghijklmnopqrstuvwxyz') // each letter
          if (left.delete(word.slice(0, i) + c + word.slice(i + 1))) // new
            out.push(word.slice(0, i) + c + word.slice(i + 1)) // keep
      }) // end forEach
      return out // 返回
    }) // end flatMap
  } while (level.length) // more
  return 0 // none
} // 结束
