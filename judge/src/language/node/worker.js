// Serves a JavaScript solution to the judge. runner/wire.rs describes the bytes.
//
// Its one argument is a JSON object, the `Task`. The solution runs in a thread, since only a
// thread's stack and heap can be sized.

"use strict";

const fs = require("node:fs");
const { SourceMap, createRequire } = require("node:module");
const path = require("node:path");
const util = require("node:util");
const vm = require("node:vm");
const { Worker, isMainThread, workerData } = require("node:worker_threads");

/** @type {typeof import("./wire.js")} */
const { WrongType, classOf, encode, take } = require(path.join(__dirname, "wire.cjs"));

/**
 * @typedef {object} Task
 * @property {string} label
 * @property {boolean} isTraced
 * @property {string} path The absolute path of the person's file.
 * @property {string[][]} functions The words by which language/job.rs describes each.
 * @property {string[]} resultTypes Of each function, as TypeScript spells it.
 * @property {string[]} nodes The shapes of LeetCode's classes of nodes.
 * @property {number} heapMiB
 * @property {[string, string[]][]} libraries LeetCode's packages, with the global names that each provides.
 * @property {string[]} preload The packages that the solution uses.
 * @property {string | null} globalPackages Where `npm install --global` puts packages.
 * @property {[string, string[]][]} newMethods Types, with the methods that an old Node may not have.
 */

/** @type {Task} */
const task = workerData ?? JSON.parse(process.argv[2]);

const Signal = { READY: 0, REFUSED: 1, ANSWER: 2, CRASH: 3, NO_MEMORY: 4, NO_STACK: 5, WRONG_TYPE: 6 };
const MARK = Buffer.from("\xFF\xFEjudge\xFD", "latin1");
const FILE = "judged.js";
const STACK_MIB = 64;
const IS_CLASS = task.functions[0][1] === "new";

/** How many more bytes may be printed. After that, printing does nothing, and so costs no time. */
let bytesLeft = 0;

/** The object that the constructor has made.
 * @type {any} */
let instance;

/** The classes of nodes, by their names. The file's own ones replace these. */
const classes = Object.fromEntries(task.nodes.map(classOf).map((own) => [own.name, own]));

/** @param {Buffer} bytes */
function send(bytes) {
  for (let at = 0; at < bytes.length; ) at += fs.writeSync(1, bytes, at);
}

/** @param {number} length */
function receive(length) {
  const bytes = Buffer.allocUnsafe(length);
  for (let at = 0; at < length; ) {
    const count = fs.readSync(0, bytes, at, length - at, null);
    if (count === 0) throw new Error("the judge has closed the pipe");
    at += count;
  }
  return bytes;
}

/** @type {(signal: number, payload?: Buffer | string, nanoseconds?: number) => void} */
function reply(signal, payload = "", nanoseconds = 0) {
  const data = Buffer.from(payload);
  const header = Buffer.allocUnsafe(32);
  [signal, nanoseconds, 0, data.length].forEach((field, at) => header.writeBigUInt64LE(BigInt(field), 8 * at));
  send(Buffer.concat([MARK, header, data]));
}

/** The innermost line of the solution on the error's stack, by its number before compiling.
 * @param {unknown} error */
function place(error) {
  const stack = error instanceof Error ? error.stack : "";
  const [, line, column = "1"] = stack?.match(/judged\.js:(\d+)(?::(\d+))?/) ?? [];
  if (line === undefined) return "";
  const map = path.join(__dirname, "judged.js.map");
  if (!fs.existsSync(map)) return ` at ${task.label}:${line}`;
  const sources = new SourceMap(JSON.parse(fs.readFileSync(map, "utf8")));
  const entry = sources.findEntry(Number(line) - 1, Number(column) - 1);
  return "originalLine" in entry ? ` at ${task.label}:${entry.originalLine + 1}` : "";
}

/** @param {unknown} error */
function describe(error) {
  if (!(error instanceof Error)) return `it threw ${util.inspect(error)}`;
  return String(error).split("\n")[0] + place(error);
}

/** Looks beside the person's file, and then where `npm install --global` puts things.
 * @param {string} name */
function requireAnywhere(name) {
  try {
    return createRequire(task.path)(name);
  } catch (missing) {
    if (task.globalPackages === null) throw missing;
    return createRequire(path.join(task.globalPackages, FILE))(name);
  }
}

/** Loading a library takes time, which must not count as the solution's. */
function preload() {
  for (const library of task.preload) {
    try {
      requireAnywhere(library);
    } catch {
      // The error is reported where the solution uses the library.
    }
  }
}

/** Makes a call of a method that this Node does not have say which type it belongs to. */
function nameMissingMethods() {
  /** @type {Record<string, object>} */
  const prototypes = {
    Array: Array.prototype,
    Set: Set.prototype,
    Iterator: Object.getPrototypeOf(Object.getPrototypeOf([].keys())),
  };
  for (const [type, names] of task.newMethods) {
    for (const name of names.filter((name) => !(name in prototypes[type]))) {
      const value = () => {
        throw new TypeError(`this Node has no ${type}.prototype.${name}`);
      };
      Object.defineProperty(prototypes[type], name, { value, writable: true, configurable: true });
    }
  }
}

/** Gives the solution LeetCode's libraries, an empty input, and an output with a limit. */
function setUpGlobals() {
  Object.assign(globalThis, classes, classes.Node && { _Node: classes.Node });
  for (const [library, names] of task.libraries) {
    for (const name of names) {
      /** @param {unknown} value */
      const set = (value) => Object.defineProperty(globalThis, name, { value, writable: true });
      const get = () => {
        const loaded = requireAnywhere(library);
        return Reflect.get(set(loaded[name] ?? loaded), name);
      };
      Object.defineProperty(globalThis, name, { get, set, configurable: true });
    }
  }
  process.stdout.write = process.stderr.write = (/** @type {string | Uint8Array} */ text) => {
    if (bytesLeft > 0) send(Buffer.from(text));
    bytesLeft -= text.length;
    return true;
  };
  for (const name of /** @type {const} */ (["log", "info", "debug", "warn", "error"])) {
    console[name] = (...values) => bytesLeft > 0 && process.stdout.write(util.format(...values) + "\n");
  }
  process.exit = () => {
    throw Object.assign(new Error("it called process.exit, and gave no answer"), { name: "" });
  };
  const read = fs.readFileSync;
  /** @type {(file: any, options: any) => unknown} */
  const readFileSync = (file, options) =>
    read([0, "/dev/stdin"].includes(file) ? require("node:os").devNull : file, options);
  Object.assign(fs, { readFileSync });
}

/** Runs a file, and gives its function, or else the method of its class `Solution`.
 * @type {(source: string, name: string) => Function | undefined} */
function load(source, name) {
  /** @type {{ exports: any, load: Function }} */
  const module = { exports: {}, load };
  const names = [name, "Solution", ...Object.keys(classes)].map((own) => `typeof ${own} == "function" && ${own}`);
  /** @param {string} body */
  const compile = (body) =>
    vm.compileFunction(body, ["module", "exports", "require"], { filename: FILE });
  // It is compiled by itself first, so that an unclosed brace is reported in its own lines.
  compile(source);
  const run = compile(`${source}\n;return [${names}];`);
  const [own, Solution, ...ownClasses] = run(module, module.exports, requireAnywhere) ?? [];
  Object.keys(classes).forEach((key, at) => (classes[key] = ownClasses[at]));
  const method = (/** @type {unknown[]} */ ...values) => new Solution()[name](...values);
  const hasMethod = Solution && name in Solution.prototype;
  const candidates = [own, hasMethod && method, module.exports[name], module.exports];
  return candidates.find((candidate) => typeof candidate === "function");
}

/** @type {(method: Function, bytes: Buffer) => void} */
function answer(method, bytes) {
  const data = { bytes, at: 0, classes, nodes: [], rows: new Map() };
  const position = IS_CLASS ? take("int", data) : 0;
  const [name, shape, ...parameters] = task.functions[position];
  let result;
  try {
    const values = parameters.map((own) => take(own.replace("&", ""), data));
    const start = process.cpuUsage();
    if (shape === "new") instance = Reflect.construct(method, values);
    else result = IS_CLASS ? instance[name](...values) : method(...values);
    const { user, system } = process.cpuUsage(start);
    // With no types, a function that returns nothing has probably changed its list.
    if (shape === "json" && result === undefined) result = IS_CLASS ? null : [values[0]].find(Array.isArray);
    const parts = shape === "void" || shape === "new" ? [] : [encode(shape, result, data)];
    parameters.forEach((own, at) => own[0] === "&" && parts.push(encode(own.slice(1), (result = values[at]), data)));
    reply(Signal.ANSWER, Buffer.concat(parts), (user + system) * 1000);
  } catch (error) {
    const message = error instanceof RangeError ? error.message : "";
    if (error instanceof WrongType) {
      const part = util.inspect(error.cause, { maxArrayLength: 6, breakLength: Infinity });
      const where = Object.is(error.cause, result) ? "" : " inside its answer";
      const expected = error.message || task.resultTypes[position];
      reply(Signal.WRONG_TYPE, `it returned ${part}${where}, where ${expected} is expected`);
    } else if (message.includes("call stack size")) {
      reply(Signal.NO_STACK, place(error));
    } else if (/allocation failed|maximum size exceeded|Invalid string length/.test(message)) {
      reply(Signal.NO_MEMORY);
    } else {
      reply(Signal.CRASH, describe(error));
    }
  }
}

function serve() {
  const source = fs.readFileSync(path.join(__dirname, FILE), "utf8");
  let method;
  // With the usual 10 frames, an error from deep inside Node or a library would have no line.
  Error.stackTraceLimit = 50;
  preload();
  nameMissingMethods();
  setUpGlobals();
  if (task.isTraced) require(path.join(__dirname, "tracer.cjs"))((/** @type {string} */ text) => bytesLeft > 0 && process.stdout.write(text));
  try {
    method = load(source, task.functions[0][0]);
  } catch (error) {
    return reply(Signal.REFUSED, describe(error));
  }
  reply(method ? Signal.READY : Signal.REFUSED);
  while (method) {
    const header = receive(32);
    bytesLeft = Number(header.readBigUInt64LE(8)) + 1;
    answer(method, receive(Number(header.readBigUInt64LE(24))));
  }
}

if (isMainThread) {
  const resourceLimits = { stackSizeMb: STACK_MIB, maxOldGenerationSizeMb: task.heapMiB };
  const options = { workerData: task, resourceLimits, stdout: true, stderr: true };
  new Worker(__filename, options).on("error", (/** @type {NodeJS.ErrnoException} */ error) => {
    if (error.code !== "ERR_WORKER_OUT_OF_MEMORY") throw error;
    reply(Signal.NO_MEMORY);
  });
} else {
  serve();
}
