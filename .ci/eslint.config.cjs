const { recommended } = require("@eslint/js").configs;

const readonly = (...names) => Object.fromEntries(names.map((name) => [name, "readonly"]));

module.exports = [
  recommended,
  {
    files: ["**/judge/**/*.js"],
    languageOptions: {
      sourceType: "commonjs",
      globals: readonly("Buffer", "__dirname", "__filename", "console", "process"),
    },
  },
  {
    // This is added to a solution's own file.
    files: ["**/variants.js"],
    languageOptions: { sourceType: "script", globals: readonly("require") },
  },
  {
    // LeetCode calls these.
    files: ["**/answers/*.js"],
    rules: { "no-unused-vars": ["error", { varsIgnorePattern: "^(ladder|find|min|open|num|shortest)" }] },
  },
];
