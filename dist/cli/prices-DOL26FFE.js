import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);
import {
  ASSUMED_PRICE,
  priceOf
} from "./chunk-TIUXONOO.js";
import "./chunk-TB6QAKHI.js";
export {
  ASSUMED_PRICE,
  priceOf
};
