import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);
import {
  clientsAt,
  connect
} from "./chunk-QAW3FETD.js";
import "./chunk-72U4VX5Y.js";
import "./chunk-A2BAFKIT.js";
import "./chunk-7MLAJVFD.js";
import "./chunk-4FIEEQI3.js";
import "./chunk-TQQ6MCAG.js";
import "./chunk-6EYLXTEI.js";
import "./chunk-JFZY25IC.js";
import "./chunk-KB37OWJ7.js";
import "./chunk-I5AMC6ZI.js";
import "./chunk-4R6JIO5C.js";
import "./chunk-TB6QAKHI.js";
export {
  clientsAt,
  connect
};
