import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);
import"./chunk-G53N4F6X.js";var e=()=>!1;export{e as isDev};
