// Values as runner/wire.rs describes them, converted by their shape.

"use strict";

/** For each shape of node, the fields that lead to other nodes.
 * @type {Record<string, string[]>} */
const LINKS = { tree: ["left", "right"], linked: ["next"] };

/** Holds the part of an answer that has the wrong type. */
class WrongType extends Error {}

/** @typedef {{ bytes: Buffer, at: number, classes: Record<string, any> }} Request */

/** @type {(shape: string, data: Request) => any} */
function take(shape, data) {
  if (shape === "tree" || shape === "linked") return takeNodes(LINKS[shape], data.classes[shape], take("[int]", data));
  const number = data.bytes.readInt32LE(data.at);
  data.at += 4;
  if (shape === "int") return number;
  if (shape === "bool") return number !== 0;
  if (shape === "text" || shape === "number" || shape === "json") {
    const text = data.bytes.toString("utf8", data.at, (data.at += number));
    return shape === "text" ? text : JSON.parse(text);
  }
  const item = shape.slice(1, -1);
  const items = [];
  while (items.length < number) items.push(take(item, data));
  return shape[0] === "{" ? new Set(items) : items;
}

/** @type {(links: string[], Node: any, table: number[]) => unknown} */
function takeNodes(links, Node, table) {
  const width = 1 + links.length;
  const nodes = Array.from({ length: table.length / width }, (_, row) => new Node(table[row * width]));
  nodes.forEach((node, row) => {
    links.forEach((link, column) => (node[link] = nodes[table[row * width + 1 + column]] ?? null));
  });
  return nodes[0] ?? null;
}

/** @type {(links: string[], root: unknown) => unknown[]} */
function tableOf(links, root) {
  /** @type {Map<any, number>} */
  const rows = new Map(root === null ? [] : [[root, 0]]);
  const table = [];
  for (const node of rows.keys()) {
    if (typeof node !== "object" || !("val" in node)) throw new WrongType("", { cause: node });
    table.push(node.val);
    for (const child of links.map((link) => node[link])) {
      if (child != null && !rows.has(child)) rows.set(child, rows.size);
      table.push(rows.get(child) ?? -1);
    }
  }
  return table;
}

class Writer {
  bytes = Buffer.allocUnsafe(256);
  length = 0;

  /** @param {number} count */
  reserve(count) {
    if (this.length + count > this.bytes.length) this.bytes = Buffer.concat([this.bytes], 2 * (this.length + count));
  }

  /** @type {(shape: string, value: any) => void} */
  put(shape, value) {
    if (shape === "int" && typeof value === "number" && (value | 0) === value) {
      this.reserve(4);
      this.length = this.bytes.writeInt32LE(value, this.length);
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
    } else if (shape in LINKS) {
      this.put("[int]", tableOf(LINKS[shape], value));
    } else if (shape[0] === "[" && (Array.isArray(value) || (shape === "[number]" && ArrayBuffer.isView(value)))) {
      const item = shape.slice(1, -1);
      this.put("int", /** @type {any[]} */ (value).length);
      for (const own of /** @type {any[]} */ (value)) this.put(item, own);
    } else {
      throw new WrongType("", { cause: value });
    }
  }
}

/** @type {(shape: string, value: unknown) => Buffer} */
function encode(shape, value) {
  const writer = new Writer();
  writer.put(shape, value);
  return writer.bytes.subarray(0, writer.length);
}

module.exports = { WrongType, encode, take };
