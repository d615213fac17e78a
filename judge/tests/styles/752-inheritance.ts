abstract class Search<S> { // a base class
  protected seen = new Set<S>(); // field
  constructor(dead: S[]) { dead.forEach(own => this.seen.add(own)); } // mark
  abstract next(state: S): S[]; // to define
  run(start: S, goal: S): number { // levels
    let level = [start], turns = 0; // begin
    while ((level = level.filter(own => !this.seen.has(own) && this.seen.add(own))).length) { // new ones
      if (level.includes(goal)) return turns; // 打开
      level = level.flatMap(own => this.next(own)), turns++; // comma
    }
    return -1;
  }
}
class Lock4 extends Search<string> {
  constructor(dead: string[]) {
    super(dead); // first
  }
  next(code: string): string[] { // eight
    return [0, 1, 2, 3].flatMap(i => [1, 9].map(by => code.slice(0, i) + ((+code[i] + by) % 10) + code.slice(i + 1)));
  }
}
const openLock = (deadends: string[], target: string): number => new Lock4(deadends).run("0000", target); // one line
