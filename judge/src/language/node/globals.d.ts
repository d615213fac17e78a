// What LeetCode gives to every TypeScript file, so that no package of types has to be installed.

declare var console: any, process: any, require: any, module: any, exports: any;
declare var performance: any, global: any, Buffer: any, TextEncoder: any, TextDecoder: any, _: any;
declare var setTimeout: any, setInterval: any, setImmediate: any, queueMicrotask: any;
declare var clearTimeout: any, clearInterval: any, clearImmediate: any;
declare function structuredClone<T>(value: T): T;
declare module "*";

// People keep tests after the function.
declare var describe: any, it: any, test: any, expect: any, beforeEach: any, afterEach: any;

/** Every class of `@datastructures-js` is declared as one of these. */
declare class LibraryCollection<T = any> {
  constructor(...values: any[]);
  static fromArray<T = any>(...values: any[]): any;
  static heapify<T = any>(...values: any[]): any;
  toArray(): any[];
  [Symbol.iterator](): Iterator<any>;
  [member: string]: any;
}
