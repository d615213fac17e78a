var findLadders = function (beginWord, endWord, wordList) {
  const left = new Set(wordList), path = []; // state
  return (function visit(word) { // named expression
    path.push(word) // enter
    try { // for show
      if (word === endWord) return true // there
      for (let i = 0; i < word.length; ++i) {
        for (let k = 97; k <= 122; ++k) { // codes
          const next = `${word.slice(0, i)}${String.fromCharCode(k)}${word.slice(i + 1)}` // template
          if (next !== word && left.delete(next) && visit(next)) return true // 找到了
        }
      }
    } finally { /* nothing */ }
    path.pop() // leave
    return false
  })(beginWord) ? path : [] // call at once
}
