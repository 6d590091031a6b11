import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);
import "./chunk-TB6QAKHI.js";

// node_modules/ink/build/devtools.js
var isDev = () => false;
export {
  isDev
};
