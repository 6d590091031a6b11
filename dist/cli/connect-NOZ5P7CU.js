import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);
import {
  clientsAt,
  connect
} from "./chunk-HYGTKF6I.js";
import "./chunk-BN7KVXSG.js";
import "./chunk-A2BAFKIT.js";
import "./chunk-7MLAJVFD.js";
import "./chunk-MWCTTZME.js";
import "./chunk-6EYLXTEI.js";
import "./chunk-JFZY25IC.js";
import "./chunk-HE77BTRF.js";
import "./chunk-I5AMC6ZI.js";
import "./chunk-4R6JIO5C.js";
import "./chunk-TB6QAKHI.js";
export {
  clientsAt,
  connect
};
