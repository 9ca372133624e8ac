import js from "@eslint/js";
import globals from "globals";

const asText = "Users' text must stay text.";
const inMemory = "Nothing may be sent, or outlast the tab.";

export default [
  js.configs.recommended,
  { files: ["templates/**/*.js"], ignores: ["templates/*/app/*"], languageOptions: { sourceType: "script", globals: globals.browser } },
  {
    files: ["tests/browser/**/*.js", "benches/*.mjs"],
    languageOptions: { globals: { ...globals.node, ...globals.browser } },
  },
  { files: ["web/hosted/*.js"], languageOptions: { sourceType: "script", globals: globals.serviceworker } },
  {
    files: ["web/page/*.js", "templates/*/app/*.js"],
    languageOptions: { globals: { ...globals.browser, wasm_bindgen: "readonly" } },
    rules: {
      "no-restricted-properties": [
        "error",
        ...["innerHTML", "insertAdjacentHTML"].map((property) => ({ property, message: asText })),
        ...["cookie", "sendBeacon", "serviceWorker"].map((property) => ({ property, message: inMemory })),
      ],
      "no-restricted-globals": [
        "error",
        ...["localStorage", "sessionStorage", "indexedDB", "caches", "fetch"].map((name) => ({
          name,
          message: inMemory,
        })),
      ],
    },
  },
];
