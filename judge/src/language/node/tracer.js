// Prints a solution's steps and values. language/tracer.rs describes the format.

"use strict";

const util = require("node:util");

const MAX_LENGTH = 4000;
const MAX_NODES = 100;
const LINKS = new Map([["TreeNode", ["left", "right"]], ["ListNode", ["next"]]]);
const WINDOW = 10_001;
const PERIOD = 200_000;
const OPTIONS = { depth: 4, compact: true, breakLength: Infinity, maxArrayLength: 600, customInspect: false };

/** @type {(root: any, links: string[]) => string} */
function showNodes(root, links) {
  const [nodes, seen, items] = [[root], new Set(), /** @type {string[]} */ ([])];
  for (const node of nodes) {
    if (node == null || seen.has(node)) {
      items.push(node == null ? "null" : `back to ${node.val}`);
    } else if (seen.size === MAX_NODES) {
      items.push("…");
      break;
    } else {
      seen.add(node);
      items.push(String(node.val));
      nodes.push(...links.map((link) => node[link]));
    }
  }
  while (items.at(-1) === "null") items.pop();
  return `${root.constructor.name}[${items}]`;
}

/** A copy in which each node is a symbol with its notation, which `inspect` shows with no quotes.
 * @type {(value: any, depth: number) => unknown} */
function withNotation(value, depth) {
  const links = LINKS.get(value?.constructor?.name);
  if (links) return Symbol(showNodes(value, links));
  const inner = (/** @type {unknown} */ item) => withNotation(item, depth + 1);
  if (typeof value !== "object" || value === null || depth > OPTIONS.depth) return value;
  if (Array.isArray(value)) return value.slice(0, OPTIONS.maxArrayLength + 1).map(inner);
  if (value instanceof Set && value.size <= MAX_NODES) return new Set([...value].map(inner));
  if (value instanceof Map && value.size <= MAX_NODES) return new Map([...value].map(([key, own]) => [inner(key), inner(own)]));
  return value;
}

/** @param {unknown} value */
function show(value) {
  const text = util.inspect(withNotation(value, 0), OPTIONS).replace(/Symbol\((\w+Node\[.*?\])\)/g, "$1").replace(/\s*\n\s*/g, " ").replace(/\.\.\. \d+ more items?/g, "…");
  return text.length > MAX_LENGTH ? text.slice(0, MAX_LENGTH) + "…" : text;
}

/** Gives the solution the functions that its probes call.
 * @param {(text: string) => boolean} print It returns false while the file loads. */
module.exports = function install(print) {
  let steps = 0;
  let roomForValues = 4 << 20;
  const hasRoom = () => steps > 0 && steps <= WINDOW && roomForValues > 0;

  /** @type {<Value>(probe: number, value: Value) => Value} */
  function report(probe, value) {
    if (hasRoom() && typeof value !== "function") {
      const text = show(value);
      roomForValues -= text.length;
      print(`\x1f${probe} ${text}\n`);
    }
    return value;
  }

  Object.assign(globalThis, {
    /** @param {number} probe */
    traceStep_(probe) {
      if (steps % PERIOD >= WINDOW || print(`\x1e${probe}\n`)) steps++;
    },

    traceReturn_() {
      if (steps <= WINDOW) print("\x1d\n");
    },

    /** @type {(probe: number, read: () => unknown) => void} */
    traceValue_(probe, read) {
      if (!hasRoom()) return;
      let value;
      try {
        value = read();
      } catch {
        // The variable has no value yet.
        return;
      }
      report(probe, value);
    },

    traceOperand_: report,
  });
};
