import js from "@eslint/js";
import globals from "globals";

const scripts = "src/kameleo_cards/{products/player,studio/page}/**/*.js";
const workers = "src/kameleo_cards/products/player/**/*worker.js";

export default [
  { files: [scripts], rules: js.configs.recommended.rules },
  { files: [scripts], ignores: [workers], languageOptions: { globals: globals.browser } },
  { files: [workers], languageOptions: { globals: globals.serviceworker } },
];
