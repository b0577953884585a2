import js from "@eslint/js";
import globals from "globals";

export default [
  js.configs.recommended,
  { files: ["main.js", "input.js", "handing.js", "speaker.js", "workers.js", "back.js", "keeping.js", "part.js"], languageOptions: { globals: globals.browser } },
  {
    files: ["game.js", "store.js", "work.js", "context.js"],
    languageOptions: { globals: globals.worker },
    rules: { "no-restricted-globals": ["error", { name: "Worker", message: "Only the page starts workers: see workers.js." }] },
  },
  { files: ["offline.js"], languageOptions: { globals: globals.serviceworker } },
  // The tests run some of their functions in the page.
  { files: ["tests/**"], languageOptions: { globals: { ...globals.node, ...globals.browser } } },
];
