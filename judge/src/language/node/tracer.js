// Prints a solution's steps and values. language/tracer.rs describes the format.
// This is added to the solution's own file, so it declares only functions with unusual names.

/* exported traceStep_, traceValue_, traceReturn_ */

/** @param {number} probe */
function traceStep_(probe) {
  console.log(`\x1e${probe}`);
}

function traceReturn_() {
  console.log("\x1d");
}

/** @type {(probe: number, read: () => unknown) => void} */
function traceValue_(probe, read) {
  const MAX_LENGTH = 4000;
  let value;
  try {
    value = read();
  } catch {
    // The variable has no value yet.
    return;
  }
  if (typeof value === "function") return;
  const options = { depth: 4, compact: true, breakLength: Infinity, maxArrayLength: 600, customInspect: false };
  const text = require("node:util").inspect(value, options).replace(/\s*\n\s*/g, " ");
  console.log(`\x1f${probe} ${text.length > MAX_LENGTH ? text.slice(0, MAX_LENGTH) + "…" : text}`);
}
