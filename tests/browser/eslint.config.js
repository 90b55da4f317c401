// @ts-check
// check-scripts runs it from the top of the checkout. tsc finds unknown names, so ESLint need not know the globals.
import js from "@eslint/js";

export default [
  js.configs.recommended,
  { rules: { "no-undef": "off", eqeqeq: "error", "no-var": "error", "prefer-const": "error" } },
];
