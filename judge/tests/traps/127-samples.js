function ladderLength(begin, end, words) {
  for (let k = 0; k < 25; k++) words.push(String.fromCharCode(97 + k));
}


function ladderLength(begin, end, words) {
  const letters = begin.split("");
  return letters === end;
}


function ladderLength(begin, end, words) {
  const queue = [begin];
  while (queue) queue.shift();
  return queue.size;
}


function ladderLength(begin, end, words) {
  if (begin = end) return 1;
}


function ladderLength(begin, end, words) {
  const n = words.length;
  return row >= 0 && row <= n && words[row];
}


function ladderLength(begin, end, words) {
  for (let i = 0; i <= words.length; i++) print(words[i]);
}


function ladderLength(begin, end, words) {
  return 0 <= row < n;
}


function ladderLength(begin, end, words) {
  for (const word in words) print(word);
}


function ladderLength(begin, end, words) {
  const seen = new Set(begin);
  if (end in seen) return 1;
  if (seen[end]) return 1;
  return seen.length;
}


function ladderLength(begin, end, words) {
  return begin.slice(0, i) + letter + begin.slice(i);
}


function ladderLength(begin, end, words) {
  return begin.slice(0, i) + letter + begin.slice(i + 2);
}


function ladderLength(begin, end, words) {
  for (const word of words) {
    parents.set(word, []);
    parents.get(word).push(begin);
  }
}


function ladderLength(begin, end, words) {
  for (const stop of words) buses[stop] = [bus];
}


function ladderLength(begin, end, words) {
  const steps = new Map();
  steps.set(begin, 1);
  return steps[begin];
}


function ladderLength(begin, end, words) {
  return begin.split("").map(parseInt);
}


function ladderLength(begin, end, words) {
  for (const turn of [1, -1]) print((digit + turn) % 10);
}


function ladderLength(begin, end, words) {
  return begin.split();
}


function ladderLength(begin, end, words) {
  return row < 0 || column < 0 || row >= n && column >= n;
}


function ladderLength(begin, end, words) {
  for (let j = 0; j < n; i++) print(j);
}


function ladderLength(begin, end, words) {
  const [word, steps] = queue.shift();
  queue.push(word, steps + 1);
}


function ladderLength(begin, end, words) {
  return "${row},${column}";
}


function ladderLength(begin, end, words) {
  for (let down = -1; down < 1; down++) print(down);
}


function ladderLength(begin, end, words) {
  words.concat(end);
}


function ladderLength(begin, end, words) {
  return new Array(n).fill([]);
}


function ladderLength(begin, end, words) {
  path.push(begin);
  ladders.push(path);
  path.pop();
}


function ladderLength(begin, end, words) {
  if (begin === end); return 1;
}


function ladderLength(begin, end, words) {
  begin[0] = letter;
}


function ladderLength(begin, end, words) {
  return row > 0 && row < n && column >= 0 && grid[row][column];
}


function ladderLength(begin, end, words) {
  return row <= 0 || column < 0 || row >= n;
}


function ladderLength(begin, end, words) {
  return row < 0 || row > n || column >= n;
}
