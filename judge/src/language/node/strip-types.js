// Turns judged.ts into JavaScript with no type check. The argument is the file to write.

"use strict";

const fs = require("node:fs");
const { stripTypeScriptTypes } = require("node:module");

try {
  const source = fs.readFileSync("judged.ts", "utf8");
  fs.writeFileSync(process.argv[2], stripTypeScriptTypes(source, { sourceUrl: "judged.ts" }));
} catch (error) {
  const { code, stack = "" } = /** @type {NodeJS.ErrnoException} */ (error);
  console.log(code, stack.split("\n    at ")[0]);
  process.exit(1);
}
