/* A linked queue. */
class Line { // own class
  #head = null; #tail = null; // private
  get empty() { return this.#head === null; } // getter
  push(value) { // add
    const node = { value, next: null }; /* node */
    if (this.#tail) this.#tail.next = node; else this.#head = node; // link
    this.#tail = node;
  } // push
  pop() { // take
    const { value, next } = this.#head; // first
    if (!(this.#head = next)) this.#tail = null; // emptied
    return value;
  }
}
function minMutation(startGene, endGene, bank) { // entry
  const line = new Line(), seen = { [startGene]: 0 }; // state
  for (line.push(startGene); !line.empty; ) { // no update
    const gene = line.pop();
    if (gene === endGene) /* here */ return seen[gene];
    for (const other of bank) {
      switch ([...gene].filter((c, i) => c !== other[i]).length) { // distance
        case 1: // near
          if (!(other in seen)) { seen[other] = seen[gene] + 1; line.push(other); }
          break; // done
        default: // far
      }
    }
  }
  return -1; // none
}
