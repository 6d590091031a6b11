import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);
import{f as o}from"./chunk-YE4Z6A6N.js";function c({outcome:a,cause:r,resumeAt:n},h,e,i=""){let t=h+i;if(r==="question")return`Answer with: ${t} --guidance "YOUR ANSWER"`;if(r==="approval")return`Read ${e}, edit it as you like, then run: ra\
lph build ${e}${i}`;if(r==="blocked")return`Do the blocked tasks yourself and tick them, or open them again in ${e}. Then run: ${t}`;switch(a){case"done":return'Read the commits with "git log", and pu\
sh them when you are content.';case"limit":case"stopped":return`Carry on with: ${t}`;case"paused":return`${n?`After ${o(n)}`:"When the service is back"}, carry on with: ${t}`;case"stalled":return`Spli\
t or reword the work in ${e}, or give a hint: ${t} --guidance "YOUR HINT"`;case"waiting":return`See to that, then run: ${t}`;case"error":return`Mend that ("ralph doctor" checks the set-up), then run: ${t}`}}export{c as a};
