// Calls one of many edited copies of a solution, and stops it after a given number of steps.

/* exported dispatcher */

let stepsLeft = 0;

Object.assign(globalThis, {
  tick_() {
    if (stepsLeft-- < 0) throw new Error("step limit reached");
  },
});

/** The last two arguments of the result are the number of the copy and its step limit.
 * @param {(number: number) => Function} load */
function dispatcher(load) {
  let loaded = { number: -1, method: /** @type {Function} */ (load) };
  return function (/** @type {any[]} */ ...values) {
    const [number, steps] = values.splice(-2);
    stepsLeft = steps;
    if (number !== loaded.number) loaded = { number, method: load(number) };
    const { method } = loaded;
    return new.target ? Reflect.construct(method, values) : method(...values);
  };
}
