import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);
import {
  Meter,
  UsageScanner,
  mostFor
} from "./chunk-DN7DKJNE.js";
import "./chunk-WBQUMROD.js";
import "./chunk-TB6QAKHI.js";
export {
  Meter,
  UsageScanner,
  mostFor
};
