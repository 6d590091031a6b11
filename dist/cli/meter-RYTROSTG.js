import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);
import {
  Meter,
  UsageScanner,
  mostFor
} from "./chunk-2YUF7LKC.js";
import "./chunk-TIUXONOO.js";
import "./chunk-TB6QAKHI.js";
export {
  Meter,
  UsageScanner,
  mostFor
};
