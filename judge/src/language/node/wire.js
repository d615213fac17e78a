// Values as runner/wire.rs describes them, converted by their shape.

"use strict";

/** Holds the part of an answer that has the wrong type. A message says what is expected in its place. */
class WrongType extends Error {}

/**
 * @typedef {object} Request
 * @property {Buffer} bytes
 * @property {number} at
 * @property {Record<string, any>} classes
 * @property {unknown[]} nodes Those of the arguments so far.
 * @property {Map<unknown, number>} rows The position of each of them.
 */

/** @type {(shape: string, data: Request) => any} */
function take(shape, data) {
  if (shape[0] === "<") return takeNodes(shape, take("[int]", data), data);
  if (shape === "double") return data.bytes.readDoubleLE((data.at += 8) - 8);
  if (shape === "long") return Number(data.bytes.readBigInt64LE((data.at += 8) - 8));
  const number = data.bytes.readInt32LE(data.at);
  data.at += 4;
  if (shape === "int") return number;
  if (shape === "bool") return number !== 0;
  if (shape === "char") return String.fromCharCode(number);
  if (shape === "text" || shape === "number" || shape === "json") {
    const text = data.bytes.toString("utf8", data.at, (data.at += number));
    return shape === "text" ? text : JSON.parse(text);
  }
  const item = shape.slice(1, -1);
  const items = [];
  while (items.length < number) items.push(take(item, data));
  return shape[0] === "{" ? new Set(items) : items;
}

/** @param {string} shape Such as `<Node,children[]>`. */
function partsOf(shape) {
  const [name, ...fields] = shape.slice(1, -1).replace(":char", "").split(",");
  const links = fields.map((link) => ({ field: link.replace("[]", ""), isList: link.endsWith("[]") }));
  return { name, links, holdsLetter: shape.includes(":char") };
}

/** LeetCode's class for these nodes.
 * @type {(shape: string) => Function} */
function classOf(shape) {
  const { name, links } = partsOf(shape);
  /** @type {(this: any, val?: number, ...values: unknown[]) => void} */
  const make = function (val = 0, ...values) {
    this.val = val;
    links.forEach(({ field, isList }, at) => (this[field] = values[at] ?? (isList ? [] : null)));
  };
  return Object.defineProperty(make, "name", { value: name });
}

/** @type {(shape: string, table: number[], data: Request) => unknown} */
function takeNodes(shape, table, { classes, nodes, rows }) {
  const { name, links, holdsLetter } = partsOf(shape);
  let at = 2 + table[1];
  const made = table.slice(2, at).map((value) => new classes[name](holdsLetter ? String.fromCharCode(value) : value));
  for (const node of made) rows.set(node, nodes.push(node) - 1);
  const next = () => nodes[table[at++]] ?? null;
  for (const node of made) {
    for (const { field, isList } of links) node[field] = isList ? Array.from({ length: table[at++] }, next) : next();
  }
  return nodes[table[0]] ?? null;
}

/** @type {(shape: string, root: unknown, given: Map<unknown, number>) => unknown[]} */
function tableOf(shape, root, given) {
  const { links } = partsOf(shape);
  /** @type {Map<any, number>} */
  const rows = new Map(root === null ? [] : [[root, 0]]);
  const table = [];
  for (const node of rows.keys()) {
    if (typeof node !== "object" || !("val" in node)) throw new WrongType("", { cause: node });
    table.push(given.get(node) ?? -1, node.val);
    for (const { field, isList } of links) {
      const children = isList ? [...(node[field] ?? [])] : [node[field]];
      if (isList) table.push(children.length);
      for (const child of children) {
        if (child != null && !rows.has(child)) rows.set(child, rows.size);
        table.push(rows.get(child) ?? -1);
      }
    }
  }
  return table;
}

class Writer {
  bytes = Buffer.allocUnsafe(256);
  length = 0;

  /** @param {Map<unknown, number>} given */
  constructor(given) {
    this.given = given;
  }

  /** @param {number} count */
  reserve(count) {
    if (this.length + count > this.bytes.length) this.bytes = Buffer.concat([this.bytes], 2 * (this.length + count));
  }

  /** @type {(shape: string, value: any) => void} */
  put(shape, value) {
    if (shape === "int" && typeof value === "number" && (value | 0) === value) {
      this.reserve(4);
      this.length = this.bytes.writeInt32LE(value, this.length);
    } else if (shape === "int" && typeof value === "bigint") {
      this.put("int", Number(value));
    } else if (shape === "long" && (Number.isSafeInteger(value) || (typeof value === "bigint" && BigInt.asIntN(64, value) === value))) {
      this.reserve(8);
      this.length = this.bytes.writeBigInt64LE(BigInt(value), this.length);
    } else if (shape === "double" && Number.isFinite(value)) {
      this.reserve(8);
      this.length = this.bytes.writeDoubleLE(value, this.length);
    } else if (shape === "char" && typeof value === "string" && value.length === 1) {
      this.put("int", value.charCodeAt(0));
    } else if (shape === "text" && typeof value === "string") {
      this.put("int", Buffer.byteLength(value));
      this.reserve(Buffer.byteLength(value));
      this.length += this.bytes.write(value, this.length);
    } else if (shape === "number" && (Number.isFinite(value) || typeof value === "bigint")) {
      this.put("text", String(value));
    } else if (shape === "bool" && [true, false, null, 0, 1].includes(value)) {
      // An expression such as `root && …` gives null for false.
      this.put("int", Number(value));
    } else if (shape === "json" && value !== undefined) {
      this.put("text", JSON.stringify(value));
    } else if (shape[0] === "<") {
      this.put("[int]", tableOf(shape, value, this.given));
    } else if (shape[0] === "[" && (Array.isArray(value) || ArrayBuffer.isView(value))) {
      const item = shape.slice(1, -1);
      this.put("int", /** @type {any[]} */ (value).length);
      for (const own of /** @type {any[]} */ (value)) this.put(item, own);
    } else if ((shape === "int" || shape === "long") && Number.isFinite(value)) {
      throw new WrongType(`a whole number of ${shape === "int" ? 32 : 64} bits`, { cause: value });
    } else {
      throw new WrongType(shape === "char" ? "one character" : "", { cause: value });
    }
  }
}

/** @type {(shape: string, value: unknown, request: Request) => Buffer} */
function encode(shape, value, request) {
  const writer = new Writer(request.rows);
  writer.put(shape, value);
  return writer.bytes.subarray(0, writer.length);
}

module.exports = { WrongType, classOf, encode, take };
