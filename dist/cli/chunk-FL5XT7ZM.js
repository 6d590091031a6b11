import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);
import {
  visible
} from "./chunk-FBRCTA4D.js";

// src/text/markup.ts
var Markup = class {
  source;
  constructor(source) {
    this.source = source;
  }
};
function html(strings, ...parts) {
  return new Markup(String.raw({ raw: strings }, ...parts.map(print)));
}
function print(part) {
  if (part instanceof Markup) return part.source;
  if (typeof part === "object") return part.map(print).join("");
  return visible(String(part)).replace(/[&<>"']/g, (character) => `&#${character.charCodeAt(0)};`);
}

export {
  html
};
