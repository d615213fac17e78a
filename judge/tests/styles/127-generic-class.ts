class Ring<T> { // generic
  private at = 0 // read position
  constructor(private readonly items: T[] = []) {} // parameter property
  add(item: T): void { this.items.push(item) } // add
  take(): T | undefined { return this.items[this.at++] } // 取出
}
interface Step { word: string; length: number } // a record
function ladderLength(beginWord: string, endWord: string, wordList: string[]): number {
  const ring = new Ring<Step>([{ word: beginWord, length: 1 }]) // start
  const left: Set<string> = new Set(wordList) // unused
  for (let step: Step | undefined; (step = ring.take()); ) { // assign in the test
    const { word, length } = step! // non-null
    if (word === endWord) return length // 到了
    for (let i = 0; i < word.length; i++) // places
      for (let k = 0; k < 26; k++) { // letters
        const next = word.slice(0, i) + String.fromCharCode(97 + k) + word.slice(i + 1) as string // cast
        if (left.delete(next)) ring.add({ word: next, length: length + 1 }) // push
      }
  }
  return 0 // none
} // end
