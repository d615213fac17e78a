// Prints a solution's steps and values. language/tracer.rs describes the format.

"use strict";

const util = require("node:util");

const MAX_LENGTH = 4000;
const WINDOW = 10_001;
const PERIOD = 200_000;
const OPTIONS = { depth: 4, compact: true, breakLength: Infinity, maxArrayLength: 600, customInspect: false };

/** @param {unknown} value */
function show(value) {
  const text = util.inspect(value, OPTIONS).replace(/\s*\n\s*/g, " ").replace(/\.\.\. \d+ more items?/g, "…");
  return text.length > MAX_LENGTH ? text.slice(0, MAX_LENGTH) + "…" : text;
}

/** Gives the solution the functions that its probes call.
 * @param {(text: string) => boolean} print It returns false while the file loads. */
module.exports = function install(print) {
  let steps = 0;
  let roomForValues = 4 << 20;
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
      if (steps === 0 || steps > WINDOW || roomForValues <= 0) return;
      let value;
      try {
        value = read();
      } catch {
        // The variable has no value yet.
        return;
      }
      if (typeof value === "function") return;
      const text = show(value);
      roomForValues -= text.length;
      print(`\x1f${probe} ${text}\n`);
    },
  });
};
