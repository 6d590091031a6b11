import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);
import {
  html
} from "./chunk-FL5XT7ZM.js";
import {
  parseRemote,
  readOrigin
} from "./chunk-2J3OXMUH.js";
import {
  currentPlan,
  format1Journal,
  lastRunOf,
  migrateJournal,
  overviewOf,
  ownWords,
  parseJournal,
  remarkNotes,
  remarksOf,
  spentRequests,
  withoutHiddenText
} from "./chunk-Y7MGKZNI.js";
import {
  COMMENT_FIELDS,
  IDENTITY_FIELDS,
  MARKER_START,
  couldNotStart,
  digest,
  exists,
  groupBy,
  identify,
  isBot,
  isMarked,
  isOwn,
  isProblemReport,
  isTrusted,
  issueLabelsOf,
  markedComments,
  marker,
  pullFields,
  reviewFields,
  writeFile
} from "./chunk-IEDS6MCA.js";
import "./chunk-3BM27WXO.js";
import "./chunk-ZN3XUBDX.js";
import "./chunk-CR762ZFD.js";
import "./chunk-KREQL6CS.js";
import {
  LOG,
  LOG_REFS,
  decode
} from "./chunk-H6573VFS.js";
import {
  inlineMarkdown
} from "./chunk-HY6AYFKD.js";
import {
  recordsOf,
  unjudgedAttempts
} from "./chunk-PDKIIB3O.js";
import {
  ticks
} from "./chunk-K5I6C5XM.js";
import "./chunk-BYQFTFMG.js";
import "./chunk-J45XX5AI.js";
import {
  head,
  oneLine
} from "./chunk-FBRCTA4D.js";
import {
  clientsAt
} from "./chunk-HYGTKF6I.js";
import "./chunk-BN7KVXSG.js";
import {
  isTooHeavy,
  statusOf,
  unlessMissing
} from "./chunk-A2BAFKIT.js";
import "./chunk-7MLAJVFD.js";
import {
  EXIT_CODES,
  WORKFLOW_PATH,
  isLeftToTheNight,
  nearest
} from "./chunk-MWCTTZME.js";
import "./chunk-6EYLXTEI.js";
import {
  formatCost,
  formatSeconds,
  formatTime,
  plural
} from "./chunk-JFZY25IC.js";
import "./chunk-HE77BTRF.js";
import "./chunk-I5AMC6ZI.js";
import {
  InputError,
  messageOf
} from "./chunk-4R6JIO5C.js";
import "./chunk-TB6QAKHI.js";

// src/cli/commands/report.ts
import { dirname, resolve } from "node:path";

// src/report/page.css
var page_default = ':root {\n  color-scheme: light dark;\n  --ink: #1f2328;\n  --paper: #fff;\n  --quiet: #59636e;\n  --line: #d1d9e0;\n  --accent: #0969da;\n}\n@media (prefers-color-scheme: dark) {\n  :root {\n    --ink: #f0f6fc;\n    --paper: #0d1117;\n    --quiet: #9198a1;\n    --line: #3d444d;\n    --accent: #4493f8;\n  }\n}\nbody {\n  max-width: 68rem;\n  margin: 0 auto;\n  padding: 1rem;\n  font:\n    15px / 1.45 system-ui,\n    sans-serif;\n  color: var(--ink);\n  background: var(--paper);\n  overflow-wrap: anywhere;\n}\nh2 {\n  margin: 2rem 0 0.5rem;\n}\na,\nsummary {\n  color: var(--accent);\n}\nsummary {\n  padding: 0.5rem 0;\n  cursor: pointer;\n}\n.quiet,\nthead,\ndt,\nfigcaption,\ntime {\n  color: var(--quiet);\n  font-weight: normal;\n}\ntable {\n  width: 100%;\n  border-collapse: collapse;\n}\nth,\ntd {\n  padding: 0.35rem 0.75rem 0.35rem 0;\n  font-weight: normal;\n  text-align: left;\n  vertical-align: top;\n}\ntr {\n  border-bottom: 1px solid var(--line);\n}\n.wide {\n  overflow-x: auto;\n}\n.figures {\n  white-space: nowrap;\n  font-variant-numeric: tabular-nums;\n}\n.figures tr > * + * {\n  text-align: right;\n}\n.work {\n  table-layout: fixed;\n}\n.work tr > :first-child {\n  width: 18%;\n}\n.work [data-head="Why"] {\n  width: 44%;\n}\n.work [data-head="State"] {\n  width: 18%;\n}\n.work :is([data-head="For"], [data-head="Tasks"], [data-head="Cost"]) {\n  width: 8%;\n}\ndl,\n.charts {\n  display: flex;\n  flex-wrap: wrap;\n  gap: 1rem 2.5rem;\n}\ndd {\n  margin: 0;\n  font-size: 1.6rem;\n}\nfigure {\n  flex: 1 1 18rem;\n  min-width: 0;\n  margin: 0;\n}\nol {\n  display: flex;\n  gap: 0.4rem;\n  margin: 0.5rem 0;\n  padding: 0;\n  overflow-x: auto;\n  font-size: 0.8rem;\n}\nli {\n  display: flex;\n  flex: 1 0 2.8rem;\n  flex-direction: column-reverse;\n  text-align: center;\n  white-space: nowrap;\n}\ni {\n  background: var(--accent);\n}\ni + i {\n  background: var(--quiet);\n}\n@media (max-width: 40rem) {\n  .work thead {\n    display: none;\n  }\n  .work tr {\n    display: flex;\n    flex-wrap: wrap;\n    padding: 0.4rem 0;\n  }\n  .work tr > :nth-child(n) {\n    width: auto;\n    padding-block: 0;\n  }\n  .work tr > :is(th, [data-head="Title"], [data-head="Why"]):nth-child(n) {\n    width: 100%;\n  }\n  .work :is([data-head="For"], [data-head="Tasks"])::before {\n    content: attr(data-head) " ";\n    color: var(--quiet);\n  }\n}\n';

// src/report/tables.ts
var UNKNOWN = "\u2013";
var DAY_SECONDS = 86400;
var MOST_STALLS = 5;
var STALLS = {
  "max-attempts": "A task failed too often",
  question: "The agent had a question",
  checks: "CI did not pass",
  blocked: "Only blocked tasks were left",
  protected: "A protected path had to change",
  "agent-error": "The agent had no key, credit or model",
  "red-gate": "A gate stayed red",
  "plan-in-doubt": "The plan was in doubt",
  error: "Setup, a push or the job failed"
};
function scopeOf({ repositories, since, totals }) {
  const where = repositories.length === 1 ? repositories[0] : `${repositories.length} repositories`;
  return `${plural(totals.pullRequests, "pull request")} in ${where}: those that are open, or have ended since ${since.slice(0, 10)}.`;
}
function workTables({ pullRequests: all, unread, madeAt }, most) {
  const age = (time) => formatSpan((Date.parse(madeAt) - Date.parse(String(time))) / 1e3);
  const line = (row, ...cells) => ({
    cells: [`${row.repository}#${row.number}`, row.title, ...cells],
    url: row.url
  });
  const needy = all.flatMap((row) => row.needs ? { row, ...row.needs } : []).sort((one, other) => one.since.localeCompare(other.since));
  const inWork = all.filter(({ state, needs }) => state === "open" && !needs);
  const ended = all.filter(({ endedAt }) => endedAt).sort((one, other) => String(other.endedAt).localeCompare(String(one.endedAt)));
  const tasksOf = ({ tasks }) => `${tasks.done} of ${tasks.total}`;
  const costOf = ({ cost, isCostPartial }) => formatSpent({ cost, unknownCosts: Number(isCostPartial) });
  const tables = [
    {
      title: "Not read",
      heads: ["Repository", "Why"],
      rows: unread.map(({ repository, reason }) => ({ cells: [repository, reason] }))
    },
    {
      title: "Needs a person",
      heads: ["Pull request", "Title", "For", "Why"],
      rows: needy.map(({ row, since, why, next }) => line(row, age(since), `${why} ${next}`.trim()))
    },
    {
      title: "In work",
      heads: ["Pull request", "Title", "State", "Tasks", "Cost"],
      rows: inWork.slice(0, most).map((row) => line(row, stateOf(row), tasksOf(row), costOf(row))),
      more: inWork.length - most
    },
    {
      title: "Ended",
      heads: ["Pull request", "Title", "State", "Tasks", "Cost"],
      rows: ended.slice(0, most).map((row) => line(row, `${row.state} ${age(row.endedAt)} ago`, tasksOf(row), costOf(row))),
      more: ended.length - most,
      isPast: true
    }
  ];
  return tables.filter(({ rows }) => rows.length > 0);
}
function figureTables({ totals, byRepository, byAgent, byModel }) {
  if (totals.pullRequests === 0) return [];
  const table = (title, head2, groups) => ({
    title,
    heads: [head2, ...COLUMNS.map(([name]) => name)],
    rows: Object.entries(groups).map(([name, figures]) => ({ cells: [name, ...COLUMNS.map(([, of]) => of(figures))] })),
    isNumeric: true
  });
  const stalls = totals.stalls.slice(0, MOST_STALLS).map(({ cause, count }) => ({ cells: [STALLS[cause] ?? cause, String(count)] }));
  return [
    table("By repository", "Repository", {
      ...Object.keys(byRepository).length > 1 && { All: totals },
      ...byRepository
    }),
    table("By agent", "Agent", byAgent),
    table("By model", "Model", byModel),
    ...stalls.length > 0 ? [{ title: "Why runs stalled", heads: ["Reason", "Runs"], rows: stalls, isNumeric: true }] : []
  ];
}
function legendOf({ totals }) {
  const unknown = totals.unknownCosts > 0 ? ` The cost of ${plural(totals.unknownCosts, "pull request")} is not known in full: "+" marks a sum without that.` : "";
  return `Per merge: what ended work cost, closed work too, for each merged pull request. To ready: the median time from the label. Rounds: of review, for each merge. Pushed: the share that people pushed to. Tries: iterations for each finished task. Proven: the share of ticks that a test proves.${unknown}`;
}
var COLUMNS = [
  ["Merged", ({ merged }) => String(merged)],
  ["Closed", ({ closed }) => String(closed)],
  ["Open", ({ open }) => String(open)],
  ["Cost", formatSpent],
  ["Per merge", formatPerMerged],
  ["To ready", ({ medianSecondsToReady }) => formatSpan(medianSecondsToReady)],
  ["Rounds", ({ reviewRounds: reviewRounds2 }) => reviewRounds2?.toFixed(1) ?? UNKNOWN],
  ["Pushed", ({ sharePushedTo }) => formatShare(sharePushedTo)],
  ["Tries", ({ attemptsPerTask }) => attemptsPerTask?.toFixed(1) ?? UNKNOWN],
  ["Proven", ({ evidence: { proven, checked, unverified } }) => formatShare(proven / (proven + checked + unverified))]
];
function stateOf({ outcome }) {
  if (outcome === null) return "working";
  return outcome === "done" ? "in the merge queue" : `${outcome}, to be resumed`;
}
function formatSpent({ cost, unknownCosts }) {
  return cost === null ? "unknown" : `${formatCost({ cost })}${unknownCosts > 0 ? "+" : ""}`;
}
function formatPerMerged({ costPerMerged: cost, isCostPerMergedPartial }) {
  return cost === null ? UNKNOWN : formatSpent({ cost, unknownCosts: Number(isCostPerMergedPartial) });
}
function formatSpan(seconds) {
  if (seconds === null) return UNKNOWN;
  if (seconds >= 2 * DAY_SECONDS) return `${Math.floor(seconds / DAY_SECONDS)}d`;
  return formatSeconds(seconds < 60 ? Math.max(0, Math.round(seconds)) : seconds - seconds % 60);
}
function formatShare(share) {
  return share === null || Number.isNaN(share) ? UNKNOWN : `${Math.round(share * 100)}%`;
}

// src/report/page.ts
var SHOWN_ROWS = 10;
var SHOWN_ENDED = 5;
var MOST_WEEKS = 53;
function renderPage(report2) {
  const { totals, byWeek, madeAt } = report2;
  const headline = [
    ["Merged", String(totals.merged)],
    ["Spent", formatSpent(totals)],
    ["Per merge", formatPerMerged(totals)],
    ["Label to ready", formatSpan(totals.medianSecondsToReady)],
    ["People pushed to", formatShare(totals.sharePushedTo)]
  ];
  const weeks = byWeek.slice(-MOST_WEEKS);
  const charts = [
    chart(
      "Merged, and closed in grey",
      weeks,
      (week) => [week.merged, week.closed],
      ({ merged, closed }) => closed > 0 ? `${merged} + ${closed}` : String(merged)
    ),
    chart(
      "Cost of what ended",
      weeks,
      ({ cost }) => [cost ?? 0],
      ({ cost, unknownCosts }) => cost === null ? "?" : `$${Math.round(cost)}${unknownCosts > 0 ? "+" : ""}`
    ),
    chart(
      "Label to ready, median",
      weeks,
      (week) => [week.medianSecondsToReady ?? 0],
      (week) => formatSpan(week.medianSecondsToReady)
    )
  ];
  const body = html`<h1>Ralph's report</h1>
<p class="quiet">${scopeOf(report2)} Made ${formatTime(madeAt)}.</p>
${workTables(report2, Number.POSITIVE_INFINITY).map(section)}
<h2>Figures</h2>
<dl>${headline.map(([name = "", value = ""]) => html`<div><dt>${name}</dt><dd>${value}</dd></div>`)}</dl>
${weeks.length > 0 ? html`<div class="charts">${charts}</div>` : ""}
${figureTables(report2).map(section)}
<p class="quiet">${legendOf(report2)}</p>`;
  return `<!doctype html>
<html lang="en">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'">
<title>Ralph's report</title>
<style>${page_default}</style>
${body.source}
</html>
`;
}
function section(table) {
  const { title, rows, isNumeric } = table;
  if (isNumeric) return html`<h3>${title}</h3><div class="wide">${grid(table, rows)}</div>`;
  const shown = table.isPast ? SHOWN_ENDED : SHOWN_ROWS;
  const rest = rows.slice(shown);
  const more = rest.length > 0 ? html`<details><summary>${rest.length} more</summary>${grid(table, rest)}</details>` : "";
  return html`<h2>${title} <span class="quiet">${rows.length}</span></h2>${grid(table, rows.slice(0, shown))}${more}`;
}
function grid({ heads, isNumeric }, rows) {
  const lines = rows.map(({ cells: [first = "", ...others], url }) => {
    const name = url && /^https?:/.test(url) ? html`<a href="${url}">${first}</a>` : first;
    const cells = others.map((cell, index) => {
      const head2 = heads[index + 1] ?? "";
      return html`<td data-head="${head2}">${head2 === "Why" ? withCode(cell) : cell}</td>`;
    });
    return html`<tr><th scope="row">${name}</th>${cells}</tr>\n`;
  });
  const top = heads.map((head2) => html`<th scope="col" data-head="${head2}">${head2}</th>`);
  return html`<table class="${isNumeric ? "figures" : "work"}"><thead><tr>${top}</tr></thead><tbody>${lines}</tbody></table>`;
}
function withCode(text) {
  return text.split(/`([^`]+)`/).map((part, index) => index % 2 === 1 ? html`<code>${part}</code>` : html`${part}`);
}
function chart(title, weeks, partsOf, label) {
  const most = Math.max(...weeks.map((week) => partsOf(week).reduce((sum2, part) => sum2 + part)), Number.MIN_VALUE);
  const columns = weeks.map((week) => {
    const bars = partsOf(week).map((part) => html`<i style="height:${(part / most * 7).toFixed(2)}rem"></i>`);
    return html`<li><time>${week.start.slice(5)}</time>${bars}<b>${label(week)}</b></li>`;
  });
  return html`<figure><figcaption>${title}, by week</figcaption><ol>${columns}</ol></figure>`;
}

// src/github/api/logs.ts
async function findLogs({ rest, repo, paginate }, refs) {
  const [only, ...others] = refs;
  if (!only) return /* @__PURE__ */ new Map();
  const found = others.length > 0 ? await paginate(rest.git.listMatchingRefs, { ...repo, ref: shortName(LOG_REFS) }) : [await unlessMissing(rest.git.getRef({ ...repo, ref: shortName(only) })) ?? []].flat();
  return new Map(found.map(({ ref, object }) => [ref, object.sha]));
}
function shortName(ref) {
  return ref.slice("refs/".length);
}

// src/github/api/paging.ts
var FIRST_SIZE = 25;
async function inPages(load, firstSize = FIRST_SIZE) {
  for (let [size, hasMore] = [firstSize, true]; hasMore; ) {
    try {
      hasMore = await load(size, { canShrink: size > 1 });
    } catch (error) {
      if (size === 1 || !isTooHeavy(error)) throw error;
      size >>= 1;
    }
  }
}
async function loadAll(github, connection, fields, owner, firstSize) {
  const nodes = [];
  let cursor = null;
  await inPages(async (size, options) => {
    const page = `page: ${connection(`first: ${size}, after: $cursor`)} { pageInfo { hasNextPage endCursor } nodes { ${fields} } }`;
    const query = owner ? `owner: ${owner} { ${page} }` : page;
    for await (const answer of github.pages(query, cursor, options)) {
      const { page: found } = answer.owner ?? answer;
      nodes.push(...found.nodes);
      cursor = found.pageInfo.endCursor;
    }
    return false;
  }, firstSize);
  return nodes;
}
async function loadEach(github, kind, numbers, fields) {
  const nodes = [];
  if (numbers.length > 0)
    await inPages(async (size, options) => {
      const some = numbers.slice(nodes.length, nodes.length + size);
      const query = some.map((number) => `n${number}: ${kind}(number: ${number}) { ${fields} }`).join("\n");
      const answer = await github.query(query, options);
      nodes.push(...some.map((number) => answer[`n${number}`]));
      return nodes.length < numbers.length;
    });
  return nodes.filter((node) => Boolean(node));
}

// src/github/api/settings.ts
async function readBlob(github, sha) {
  const { data } = await github.rest.git.getBlob({ ...github.repo, file_sha: sha });
  return Buffer.from(data.content, "base64");
}

// src/github/views/body.ts
var START = marker("start");
var END = marker("end");
var SECTION = new RegExp(`^${START}\\r?\\n(?:(?!^${START})[\\s\\S])*?^${END}(?=\\r?$)`, "m");
function shownChecklist(body) {
  return SECTION.exec(body)?.[0];
}

// src/github/views/status.ts
var HEADINGS = {
  done: "\u2705 Done",
  limit: "\u23F3 Limit reached",
  paused: "\u23F8\uFE0F Paused",
  waiting: "\u{1F4AC} Waiting for you",
  stalled: "\u274C Stalled",
  stopped: "\u23F9\uFE0F Stopped",
  error: "\u{1F6A8} Error"
};
function showsDone(body) {
  return shownChecklist(body)?.includes(`
### ${HEADINGS.done} \xB7`) ?? false;
}
function nextStep({ outcome, cause }) {
  if (cause === "checks")
    return outcome === "stalled" ? "Comment `/ralph continue` with a hint, or fix the check yourself." : "Once the checks pass, comment `/ralph continue`, or leave it to the nightly run.";
  if (cause === "protected")
    return "Run that on this branch, read the change, commit and push. If it is not wanted, or you have done it another way, change the task to `[ ] ~~Its title~~` in the plan. Then comment `/ralph continue`.";
  if (cause === "question") return "Answer in a comment on the pull request, and Ralph goes on.";
  if (cause === "plan-in-doubt" || cause === "bad-plan")
    return "Comment `/ralph replan`, and the planner rewrites the plan with every open box kept. Or edit it yourself, and comment `/ralph continue`.";
  if (cause === "approval")
    return "Read the plan, and edit it if you like. Then comment `/ralph continue`, or `/ralph replan` with what to change.";
  if (cause === "blocked")
    return "Do the blocked tasks yourself and tick them in the plan, or `/ralph skip` them. Then comment `/ralph continue`.";
  if (cause === "closed" || cause === "parent-label-removed")
    return "To go on, reopen the pull request or take it out of the merge queue if need be, and comment `/ralph continue`.";
  if (cause === "signal" || outcome === "limit") return "Comment `/ralph continue`, or leave it to the nightly run.";
  return {
    done: "Review and merge. For changes, comment on the code, or say what you want to `@ralph`.",
    paused: "The nightly run resumes this once that has passed, or you can comment `/ralph continue`.",
    waiting: "Comment `/ralph continue` when it can go on.",
    stalled: "Comment `/ralph continue` with a hint, `/ralph replan` to split the task, or `/ralph skip`.",
    stopped: "Nothing more happens until you comment `/ralph continue`.",
    error: "Once that is fixed, comment `/ralph continue`."
  }[outcome];
}

// src/github/requests/stored.ts
var BLOB = "{ ... on Blob { oid text isTruncated } }";
async function loadStored(github, pulls, knownLogs) {
  const stored = [];
  const refs = pulls.map((pull) => identify(pull).logRef);
  const logs = knownLogs ?? await findLogs(github, refs);
  await inPages(async (size, options) => {
    stored.push(...await loadBatch(github, logs, pulls.slice(stored.length, stored.length + size), options));
    return stored.length < pulls.length;
  });
  return stored;
}
async function loadBatch(github, logs, pulls, options) {
  const ask = (some, fields) => some.length > 0 ? github.query(some.map(fields).join("\n"), options) : Promise.resolve({});
  const logOf = (pull) => logs.get(identify(pull).logRef);
  const answer = await ask(
    pulls,
    (pull) => `${files(pull, pull.headRefOid, logOf(pull))} ${issueLabelsOf(identify(pull), `issue${pull.number}`)}`
  );
  const bare = pulls.filter(
    (pull) => !logOf(pull) && !answer[`journal${pull.number}`] && !answer[`plan${pull.number}`]
  );
  const removals = await ask(bare, (pull) => {
    const history = `history(first: 1, path: ${JSON.stringify(identify(pull).paths.folder)}) { nodes { message committedDate parents(first: 1) { nodes { oid } } } }`;
    return `removal${pull.number}: object(expression: "${pull.headRefOid}") { ... on Commit { ${history} } }`;
  });
  const removalOf = ({ number }) => removals[`removal${number}`]?.history.nodes[0];
  const holderOf = (pull) => removalOf(pull)?.parents.nodes[0]?.oid;
  Object.assign(answer, await ask(bare.filter(holderOf), (pull) => files(pull, String(holderOf(pull)), void 0)));
  const stored = [];
  for (const pull of pulls) {
    const read = (name) => textOf(github, answer[`${name}${pull.number}`]);
    const journal = await read("journal");
    const planText = await read("plan") || await read("keptPlan");
    const plan = planText ? Buffer.from(planText) : void 0;
    const removal = removalOf(pull);
    const old = logOf(pull) ? void 0 : {
      journal,
      plan,
      removal: removal && { message: removal.message, date: removal.committedDate },
      hasPassedChecks: showsDone(pull.body ?? "")
    };
    const issue = answer[`issue${pull.number}`] ?? void 0;
    stored.push({ pull, issue, journalText: journal, ...parse(pull, journal, plan, old) });
  }
  return stored;
}
function files(pull, commit, log) {
  const { paths } = identify(pull);
  const places = {
    journal: log ? `${log}:${LOG.journal}` : `${commit}:${format1Journal(paths)}`,
    plan: `${commit}:${paths.plan}`,
    ...log && { keptPlan: `${log}:${LOG.plan}` }
  };
  return Object.entries(places).map(([name, place]) => `${name}${pull.number}: object(expression: ${JSON.stringify(place)}) ${BLOB}`).join(" ");
}
async function textOf(github, blob) {
  if (!blob?.oid) return "";
  return blob.text === null || blob.isTruncated ? decode(await readBlob(github, blob.oid)) : blob.text.replace(/^\uFEFF/, "");
}
function parse(pull, text, plan, old) {
  const { paths } = identify(pull);
  let journal;
  try {
    journal = parseJournal(old ? migrateJournal(old, paths) : text, `The log's ${LOG.journal}`);
    return { journal, tasks: currentPlan(plan, paths.plan, journal)?.plan.tasks ?? [] };
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    return { journal: journal ?? [], tasks: [], fault: journal ? void 0 : error.message };
  }
}

// src/report/figures.ts
var WEEK_MS = 7 * 864e5;
var A_MONDAY = Date.UTC(1970, 0, 5);
function figuresOf(rows) {
  const inState = (wanted, some = rows) => some.filter(({ state }) => state === wanted);
  const priced = rows.filter(({ cost, isCostPartial }) => cost !== null && !isCostPartial);
  const ended = rows.filter(({ state, cost }) => state !== "open" && cost !== null);
  const opened = rows.filter(({ wasPushedTo }) => wasPushedTo !== null);
  const hasCost = rows.length === 0 || rows.some(({ cost }) => cost !== null);
  return {
    pullRequests: rows.length,
    merged: inState("merged").length,
    closed: inState("closed").length,
    open: inState("open").length,
    cost: hasCost ? sum(rows, ({ cost }) => cost) : null,
    unknownCosts: rows.length - priced.length,
    costPerMerged: ratio(
      sum(ended, ({ cost }) => cost),
      inState("merged", ended).length
    ),
    isCostPerMergedPartial: rows.some(
      ({ state, cost, isCostPartial }) => state !== "open" && (cost === null || isCostPartial)
    ),
    medianSecondsToReady: median(rows.flatMap(({ secondsToReady: secondsToReady2 }) => secondsToReady2 ?? [])),
    reviewRounds: ratio(
      sum(inState("merged"), ({ reviewRounds: reviewRounds2 }) => reviewRounds2),
      inState("merged").length
    ),
    sharePushedTo: ratio(opened.filter(({ wasPushedTo }) => wasPushedTo).length, opened.length),
    attemptsPerTask: ratio(
      sum(rows, ({ attempts }) => attempts),
      sum(rows, ({ ticks: ticks2 }) => ticks2)
    ),
    evidence: {
      proven: sum(rows, ({ evidence }) => evidence.proven),
      checked: sum(rows, ({ evidence }) => evidence.checked),
      unverified: sum(rows, ({ evidence }) => evidence.unverified)
    },
    stalls: [
      ...groupBy(
        rows.flatMap(({ stalls }) => stalls),
        String
      )
    ].map(([cause, { length }]) => ({ cause, count: length })).sort((one, other) => other.count - one.count)
  };
}
function figuresBy(rows, nameOf2) {
  return Object.fromEntries([...groupBy(rows, nameOf2)].map(([name, some]) => [name, figuresOf(some)]));
}
function weeksOf(rows, since, now) {
  const startOf = (time) => time - (time - A_MONDAY) % WEEK_MS;
  const weeks = groupBy(
    rows.filter(({ endedAt }) => endedAt),
    ({ endedAt }) => startOf(Date.parse(String(endedAt)))
  );
  const all = [];
  const first = Math.max(startOf(since.getTime()), Math.min(...weeks.keys()));
  for (let start = first; start <= Math.max(now.getTime(), ...weeks.keys()); start += WEEK_MS) {
    const { merged, closed, cost, unknownCosts, medianSecondsToReady } = figuresOf(weeks.get(start) ?? []);
    all.push({
      start: new Date(start).toISOString().slice(0, 10),
      merged,
      closed,
      cost,
      unknownCosts,
      medianSecondsToReady
    });
  }
  return all;
}
function sum(rows, of) {
  return Number(rows.reduce((total, row) => total + (of(row) ?? 0), 0).toFixed(6));
}
function ratio(part, whole) {
  return whole > 0 ? Number((part / whole).toFixed(4)) : null;
}
function median(values) {
  const sorted = values.toSorted((one, other) => one - other);
  const middle = (sorted.length - 1) / 2;
  return sorted.length > 0 ? (Number(sorted[Math.floor(middle)]) + Number(sorted[Math.ceil(middle)])) / 2 : null;
}

// src/github/api/threads.ts
var THREAD_FIELDS = `isResolved isOutdated path line originalLine startLine originalStartLine start: comments(first: 1) { nodes { diffHunk } }
  comments(first: 100) { nodes { ${COMMENT_FIELDS} pullRequestReview { id } } }`;
var PAGE = 100;
var discussions = /* @__PURE__ */ new WeakMap();
async function discussionOf(github, { number, reviews }) {
  const known = discussions.get(github) ?? /* @__PURE__ */ new Map();
  discussions.set(github, known);
  const latest = reviews.nodes;
  const { seen = /* @__PURE__ */ new Set(), discussion: earlier } = known.get(number) ?? {};
  const isSeen = (review) => seen.has(versionOf(review));
  const mayHaveGap = latest.length >= PAGE && !latest.some(isSeen);
  const isCurrent = !mayHaveGap && latest.every((review) => isSeen(review) || isOwnReply(review));
  if (!earlier && latest.length === 0) return { threads: [], reviews: [] };
  const discussion = earlier && isCurrent ? earlier : await loadDiscussion(github, number, latest);
  known.set(number, { seen: /* @__PURE__ */ new Set([...seen, ...latest.map(versionOf)]), discussion });
  return discussion;
}
function versionOf({ id, state, body, comments }) {
  return digest(JSON.stringify([id, state, body, comments.nodes.map((comment) => comment.body)]));
}
function isOwnReply({ body, comments }) {
  return !body && comments.nodes.length > 0 && comments.nodes.every((comment) => isMarked(comment) && isOwn(comment));
}
async function loadDiscussion(github, number, latest) {
  const owner = `pullRequest(number: ${number})`;
  const loadReviews = () => loadAll(github, (paging) => `reviews(${paging})`, reviewFields(1), owner, PAGE);
  return { threads: await loadThreads(github, number), reviews: latest.length < PAGE ? latest : await loadReviews() };
}
function loadThreads(github, number) {
  return loadAll(github, (paging) => `reviewThreads(${paging})`, THREAD_FIELDS, `pullRequest(number: ${number})`, PAGE);
}

// src/github/commands.ts
var COMMANDS = {
  continue: {
    usage: "continue [N] [guidance]",
    does: "One more run, of N iterations if given. Guidance reaches the next prompt"
  },
  stop: { usage: "stop", does: "Stops after the current iteration, and holds until the next `continue`" },
  skip: { usage: "skip [N]", does: "Skips the current task, or the Nth of the plan, and goes on" },
  replan: { usage: "replan [guidance]", does: "Plans the open tasks again" },
  remember: { usage: "remember TEXT", does: "Adds a standing rule to `AGENTS.md`, in this pull request" },
  status: { usage: "status", does: "Says where the work stands" },
  help: { usage: "help", does: "Lists these commands" }
};
var NAMES = Object.keys(COMMANDS);
var SYNONYMS = {
  resume: "continue",
  retry: "continue",
  go: "continue",
  approve: "continue",
  cancel: "stop",
  pause: "stop"
};
var ABOUT_THE_CODE = /^ +(?!(it|this|that|for|because|since|as|and|please|i|we|not|no|already|(the )?(current |next )?task)\b)[a-z]\S*( +\S+){2}/i;
var NUMBERED = /^[^\S\n]+(?:task )?#?(\d{1,6})(?!\w)/i;
var AS_A_REASON = /^[^\S\n]*(?:$|\n|[.,:;(–—-](?![^\S\n]*#?\d)|(?:because|since|as|it|for now|please)\b)/i;
var LONGEST_GUIDANCE = 8e3;
var COMMAND_LINE = /(?<=^[^\S\n]*)\/[ralph]{4,6}(?=[:,]?(\s|$))/gim;
var RULE_LINE = /(?<=^[^\S\n]*)(\/ralph[:,]?[^\S\n]+remember\b[:,]?\s*)(?!\/ralph)\S.*(?:\n(?![^\S\n]*(?:\/ralph|$)).*)*/gim;
var MENTION = /(?<![\w@/.-])@ralph(?![\w/-])/i;
var ASKED = `${MENTION.source}[:,]? +(?:(?:please|can you|could you),? +)*`;
var STANDS_ALONE = `(?: +(?:please|(?:for )?now|work(?:ing)?|(?:on )?(?:it|this|that)|here))* *(?=$|[.,:;!?])[.,:;!?]*`;
var MENTIONED_STOP = new RegExp(`${ASKED}(stop|cancel|pause)${STANDS_ALONE}`, "im");
var MENTIONED_COMMAND = new RegExp(
  String.raw`(?<=^(?:(?:hey|hi|ok|okay|thanks)\W+)?)${ASKED}((?:continue|skip|replan)(?: #?\d+)?|(?:status|help)(?=\W*(?![\s\S])))${STANDS_ALONE}`,
  "im"
);
var NAMES_SOMEONE = /^[_\s]*((hey|hi|cc|fyi)\W+)?@\w|, @[\w/-]+\?\s*$/i;
function parseCommand(comment) {
  if (!/[/@][ralph]{4,6}/i.test(comment) || isMarked({ body: comment })) return void 0;
  const { rules, rest: text } = takeRules(withoutHiddenText(comment));
  const words = ownWords(text);
  const typed = [...words.matchAll(COMMAND_LINE)].flatMap(
    ({ index }) => withEarlierWords(commandAtStart(text.slice(index)), text.slice(0, index)) ?? []
  );
  const command = typed.find(({ name }) => name === "stop") ?? typed[0] ?? mentionedCommand(text, words);
  return command ?? (rules.length > 0 ? { name: "remember" } : void 0);
}
function mentionsRalph(comment) {
  return MENTION.test(comment) && MENTION.test(ownWords(withoutHiddenText(comment)));
}
function isForSomeoneElse(comment) {
  const words = ownWords(withoutHiddenText(comment));
  return NAMES_SOMEONE.test(words) && !MENTION.test(words) && !parseCommand(comment);
}
function withoutMentions(text) {
  return text.replace(new RegExp(MENTION, "gi"), "");
}
function takeRules(text) {
  const rules = [];
  let rest = text;
  for (const { 0: whole, 1: lead = "", index } of [...ownWords(text).matchAll(RULE_LINE)].reverse()) {
    rules.unshift(oneLine(text.slice(index + lead.length, index + whole.length)));
    rest = rest.slice(0, index) + rest.slice(index + whole.length);
  }
  return { rules, rest: rest.trim() };
}
function mentionedCommand(text, words) {
  const stop = MENTIONED_STOP.exec(words);
  const match = stop ?? MENTIONED_COMMAND.exec(words);
  if (!match) return void 0;
  const { 0: whole, 1: said, index } = match;
  const command = commandAtStart(`/ralph ${stop ? "stop" : said}
${text.slice(index + whole.length)}`);
  const withWords = withEarlierWords(command, text.slice(0, index));
  return withWords && { ...withWords, isMention: true };
}
function withEarlierWords(command, earlier) {
  if (!command || !earlier.trim() || command.name === "unknown") return command;
  const guidance = [command.guidance, earlier.trim()].filter(Boolean).join("\n\n");
  return { ...command, guidance: head(guidance, LONGEST_GUIDANCE) };
}
function commandAtStart(comment) {
  const [, word = "", typed = "", rest = ""] = /^\/(\w+)(?:[:,]?[^\S\n]+(\S+)|(?=\s|$))([\s\S]*)/.exec(comment) ?? [];
  const spelled = typed.toLowerCase().replace(/[.,:;!]+$/, "");
  const name = NAMES.find((candidate) => candidate === spelled);
  if (word.toLowerCase() !== "ralph") {
    return name && nearest(word, ["ralph"]) ? { name: "unknown", typed: `/${word} ${typed}`, meant: name } : void 0;
  }
  const text = `${typed}${rest}`.trim();
  if (!text) return { name: "help" };
  const meant = Object.hasOwn(SYNONYMS, spelled) ? SYNONYMS[spelled] : nearest(spelled, NAMES);
  const isText = !typed || rest.trim() && !(meant === "stop" && text.split(/\s+/).length <= 4);
  if (!name && isText) return { name: "continue", guidance: head(text, LONGEST_GUIDANCE), isFreeText: true };
  if (!name) return { name: "unknown", typed: `/ralph ${typed}`, meant };
  if (name === "remember") return { name: "unknown", typed: "/ralph remember", meant: "remember TEXT" };
  const [numbered, position] = name === "skip" && NUMBERED.exec(rest) || [];
  if (numbered) {
    const more = rest.slice(numbered.length);
    if (!AS_A_REASON.test(more)) return { name: "unknown", typed: `/ralph ${text}`, meant: `skip ${position}` };
    return {
      name,
      position: Number(position),
      guidance: head(more.replace(/^[\s.,:;–—-]+/, "").trim(), LONGEST_GUIDANCE) || void 0
    };
  }
  if (name === "skip" && typed === spelled && ABOUT_THE_CODE.test(rest))
    return { name: "unknown", typed: `/ralph ${text}`, meant: "skip" };
  const count = name === "continue" ? /^[^\S\n]*(\d{1,6})\.?[^\S\n]*(?:\n|$)/.exec(rest) : null;
  if (count && Number(count[1]) === 0) return { name: "unknown", typed: "/ralph continue 0", meant: "continue 1" };
  const guidance = head(rest.slice(count?.[0].length ?? 0).trim(), LONGEST_GUIDANCE) || void 0;
  return { name, guidance, iterations: count ? Number(count[1]) : void 0 };
}
function withoutCommand(comment) {
  const command = parseCommand(comment);
  if (!command || command.name === "remember") return takeRules(withoutHiddenText(comment)).rest;
  return command.name === "continue" && command.guidance || "";
}

// src/github/requests/posts.ts
function postsOf({ comments, reviews }) {
  const ofReviews = reviews.nodes.flatMap((review) => {
    const at = review.submittedAt;
    if (!at) return [];
    const replies = review.comments.nodes.map((comment) => {
      const thread = (comment.replyTo ?? comment).fullDatabaseId;
      return { kind: "reply", id: `reply:${comment.fullDatabaseId}`, at, comment, thread };
    });
    return [...replies, { kind: "review", id: `review:${review.id}`, at, comment: review }];
  });
  const plain = comments.nodes.map(
    (comment) => ({ kind: "comment", id: `comment:${comment.fullDatabaseId}`, at: comment.createdAt, comment })
  );
  return [...plain, ...ofReviews].sort((a, b) => a.at.localeCompare(b.at));
}
function asksForChanges(review, all) {
  const approves = ({ state, author }) => state === "APPROVED" && author?.login === review.author?.login;
  return review.state === "CHANGES_REQUESTED" && !all.slice(all.indexOf(review)).some(approves);
}
function postUrl(webUrl, number, kind, comment) {
  return `${webUrl}/pull/${number}${anchorOf(kind, comment)}`;
}
function anchorOf(kind, { fullDatabaseId }) {
  const start = { comment: "issuecomment-", review: "pullrequestreview-", reply: "discussion_r" }[kind];
  return `#${start}${fullDatabaseId}`;
}

// src/github/requests/tone.ts
var THANKS = /\b(thanks?|thx|ty|great|nice|perfect|cool|awesome|excellent|got it|good (job|work)|well done)\b|[🎉🙏🚀❤]/giu;
var AGREES = /\b(lgtm|good|fine|better|works|ok(ay)?|makes sense|approved)\b|\+1|[👍✅]/giu;
var FILLER = /\b(the fix|that['’]s|it['’]s|you|this|that|it|is|looks|much|very|so|a lot|all|now|to me|for|work|merging|please)\b|[\s.,:!]|\uFE0F/giu;
function isMadeOf(text, ...kinds) {
  const said = withoutMentions(text);
  const rest = kinds.reduce((left, kind) => left.replace(kind, ""), said);
  return rest !== said && rest.replace(FILLER, "") === "";
}
function isThanks(text) {
  return isMadeOf(text, THANKS);
}
function isPraise(text) {
  return isMadeOf(text, THANKS, AGREES);
}
function asksQuestion(body) {
  return /\?(?![\w=])/.test(ownWords(withoutHiddenText(body)));
}

// src/github/requests/remarks.ts
function replyKey(remark) {
  return /^thread:\d+$/.test(remark) ? "addressed" : `answer:${remark}`;
}
function readRemarks(conversation) {
  const found = [
    ...conversation.threads.flatMap((thread) => ofThread(thread, conversation)),
    ...postsOf(conversation).flatMap((post) => ofPost(post, conversation))
  ];
  return { remarks: found.filter((one) => "id" in one), passedOver: found.filter((one) => "why" in one) };
}
function ofPost(post, { comments, reviews, journal, isTrusted: isTrusted2 }) {
  const { id, kind, comment } = post;
  const { author, body } = comment;
  const isChangeRequest = kind === "review" && asksForChanges(post.comment, reviews.nodes);
  const isOver = kind === "review" && !isChangeRequest && !["COMMENTED", "APPROVED"].includes(post.comment.state);
  if (kind === "reply" || isOver || isMarked(comment)) return [];
  const text = withoutCommand(body);
  if (isPraise(text) || !text) return [];
  if (author && isBot(author) && !isChangeRequest) return [];
  const isTaken = journal.some((record) => record.type === "task" && [record.source, ...remarksOf(record)].includes(id)) || kind === "comment" && spentRequests(journal).has(id) || markedComments(comments.nodes, replyKey(id)).length > 0;
  const edit = isTaken ? editOf(id, [comment], journal) : void 0;
  if (isTaken && !edit) return [];
  if (!isTrusted2(author)) return [outsiders(kind, comment)];
  if (!isAsItsAuthorMeant(comment, isTrusted2)) return [{ kind, comment, why: "edited" }];
  if (isForSomeoneElse(body) && !isChangeRequest) return [{ kind, comment, why: "for-someone-else" }];
  if (kind === "comment" && !edit && parseCommand(body)?.name === "continue") return [];
  const review = kind === "review" ? post.comment.id : void 0;
  const by = `${author?.login}`;
  return [{ id, by, review, isChangeRequest, text, post, asOf: asOf([comment]), earlier: [], ...edit }];
}
function isAsItsAuthorMeant({ lastEditedAt, editor }, isTrusted2) {
  return !lastEditedAt || !editor || isTrusted2(editor);
}
function asOf(comments) {
  return String(
    comments.map(({ lastEditedAt, createdAt }) => lastEditedAt ?? createdAt).sort().at(-1)
  );
}
function editOf(id, comments, journal) {
  const editedAt = comments.flatMap(({ lastEditedAt }) => lastEditedAt ?? []).sort().at(-1);
  if (!editedAt) return void 0;
  const isOwnId = (other) => other === id || other.startsWith(`${id}:`);
  const readAt = remarkNotes(journal).findLast((note) => isOwnId(note.id))?.asOf;
  if (!readAt || editedAt <= readAt) return void 0;
  const replaces = recordsOf(journal, "task").flatMap(remarksOf).findLast(isOwnId) ?? id;
  return { id: `${id}:edit-${Date.parse(editedAt) / 1e3}`, replaces };
}
function ofThread(thread, conversation) {
  const { journal, reviews, isTrusted: isTrusted2 } = conversation;
  const pending = reviews.nodes.filter(({ submittedAt }) => !submittedAt).map(({ id }) => id);
  const all = thread.comments.nodes.filter(({ pullRequestReview }) => !pending.includes(`${pullRequestReview?.id}`));
  const [first] = all;
  if (!first) return [];
  const seen = seenIn(all, journal);
  const unseen = all.slice(seen).filter((comment) => !isMarked(comment));
  const isOthers = !isTrusted2(first.author);
  const endorsers = isOthers ? all.filter((comment) => endorses(comment, first, conversation)) : [];
  const isEndorsed = endorsers.length > 0;
  const fresh = unseen.filter(
    (comment) => isOthers && seen === 0 && endorsers.includes(comment) ? true : mayAsk(comment, conversation, isOthers) && asksSomething(comment, all) && !isForSomeoneElse(comment.body)
  );
  if (thread.isResolved && !fresh.some(({ body }) => parseCommand(body) ?? mentionsRalph(body)))
    return seen > 0 ? fresh.slice(-1).map((comment) => ({ kind: "reply", comment, why: "resolved" })) : [];
  const passedOver = unseen.flatMap((comment) => {
    if (comment === first && isEndorsed || fresh.includes(comment) || !asksSomething(comment, all)) return [];
    if (!isTrusted2(comment.author)) return [outsiders("reply", comment)];
    return fresh.length === 0 && isForSomeoneElse(comment.body) ? [{ kind: "reply", comment, why: "for-someone-else" }] : [];
  });
  const own = `thread:${first.fullDatabaseId}`;
  const edited = all.slice(0, seen).filter((one) => one.lastEditedAt && !isMarked(one) && mayAsk(one, conversation, isOthers));
  const edit = fresh.length === 0 ? editOf(own, edited, journal) : void 0;
  const last = edit ? edited.find((one) => one.lastEditedAt === asOf(edited)) : fresh.at(-1);
  if (!last) return passedOver;
  const earlier = all.slice(0, all.indexOf(last)).flatMap((comment) => {
    const [by, text] = [`${comment.author?.login}`, withoutHiddenText(comment.body)];
    if (isMarked(comment)) return isOwn(comment) ? [{ by: "You", text }] : [];
    if (comment === first && isEndorsed) return [{ by, text, isEndorsed }];
    return mayAsk(comment, conversation, isOthers) && text ? [{ by, text }] : [];
  });
  const remark = {
    id: last === first ? own : `${own}:${last.fullDatabaseId}`,
    by: `${last.author?.login}`,
    review: last.pullRequestReview?.id,
    text: withoutMentions(withoutCommand(last.body)).trim() ? withoutCommand(last.body) : "Please see to this.",
    post: { kind: "reply", comment: last },
    asOf: asOf(all),
    calls: fresh.filter((comment) => isSaidToRalph(comment, all, conversation)),
    thread,
    earlier
  };
  return [{ ...remark, ...edit }, ...passedOver];
}
function isSaidToRalph(comment, thread, { reviews, isTrusted: isTrusted2 }) {
  if (!comment.author || isBot(comment.author)) return false;
  if (mentionsRalph(comment.body)) return true;
  const before = thread.slice(0, thread.indexOf(comment));
  if (before.length > 0) {
    const last = before.findLast((one) => isMarked(one) ? isOwn(one) : isTrusted2(one.author));
    return last !== void 0 && isMarked(last);
  }
  const review = reviews.nodes.find(({ id }) => id === comment.pullRequestReview?.id);
  return review !== void 0 && (review.state === "COMMENTED" || asksForChanges(review, reviews.nodes));
}
function mayAsk(comment, { isTrusted: isTrusted2 }, isOthersThread) {
  const { author, body } = comment;
  const name = parseCommand(body)?.name ?? "continue";
  const isForWork = name === "continue" || name === "remember" && withoutCommand(body) !== "";
  const isWriters = isTrusted2(author) && isAsItsAuthorMeant(comment, isTrusted2);
  return isWriters && isForWork && !(isOthersThread && author && isBot(author));
}
function endorses(reply, finding, conversation) {
  const hasRead = (finding.lastEditedAt ?? "") < reply.createdAt;
  return hasRead && !isMarked(reply) && mayAsk(reply, conversation, true) && !isThanks(withoutHiddenText(reply.body));
}
function asksSomething(comment, thread) {
  const text = withoutCommand(comment.body);
  const before = thread[thread.indexOf(comment) - 1];
  const isAnswer = before !== void 0 && isMarked(before) && asksQuestion(before.body) && !isThanks(text);
  return text !== "" && (isAnswer || parseCommand(comment.body)?.name === "continue" || !isPraise(text));
}
function seenIn(comments, journal) {
  const own = `thread:${comments[0]?.fullDatabaseId}`;
  const tasks = recordsOf(journal, "task");
  const taken = new Set(tasks.flatMap(remarksOf));
  const answers = new Set(comments.filter(isOwn).map(({ body }) => body.split(/\r?\n/)[0]));
  const takenAt = tasks.find(({ source, isWholeThread }) => source === own && isWholeThread)?.at ?? "";
  const isSeen = ({ fullDatabaseId, createdAt }, index) => {
    const id = index === 0 ? own : `${own}:${fullDatabaseId}`;
    return taken.has(id) || answers.has(marker(replyKey(id))) || createdAt <= takenAt;
  };
  return comments.findLastIndex(isSeen) + 1;
}
function outsiders(kind, comment) {
  return { kind, comment, why: comment.author && isBot(comment.author) ? "bot" : "no-access" };
}

// src/github/requests/feedback.ts
var MOST_NAMED = 20;
var MOST_AUTHORS = 100;
var WHY = {
  "no-access": "its author has no write access. To have it done, say so in your own words",
  bot: "it is from a bot. To have it done, reply to it, or add the bot to `trusted-bots`",
  resolved: "its thread is resolved. To have it done, unresolve the thread",
  edited: "it was edited by someone with no write access, or by a bot. Post it again",
  "for-someone-else": "it speaks to someone else. To have it done, say so to `@ralph`"
};
async function loadFeedback(github, { pull, journal }, bots) {
  const { number, comments } = pull;
  const discussion = await discussionOf(github, pull);
  const { threads } = discussion;
  const reviews = { nodes: discussion.reviews };
  const nameOf2 = (author) => `${author?.__typename} ${author?.login}`;
  const written = [
    ...threads.flatMap((thread) => thread.comments.nodes),
    ...reviews.nodes,
    ...comments.nodes.toReversed()
  ];
  const people = written.filter((one) => !isMarked(one)).flatMap(({ author, editor }) => [author, editor ?? author]);
  const authors = new Map(people.map((author) => [nameOf2(author), author]));
  const trusted = /* @__PURE__ */ new Set();
  for (const [name, author] of [...authors].slice(0, MOST_AUTHORS))
    if (await isTrusted(github, author, bots)) trusted.add(name);
  const { remarks, passedOver } = readRemarks({
    comments,
    reviews,
    threads,
    journal,
    isTrusted: (author) => trusted.has(nameOf2(author))
  });
  const named = comments.nodes.filter(isOwn).flatMap(({ body }) => /^<!-- ralph:passed (.*) -->$/m.exec(body)?.[1]?.split(" ") ?? []);
  const unnamed = passedOver.filter(({ comment }) => !named.includes(comment.fullDatabaseId));
  const unanswered = [...remarks.map(({ post }) => post), ...unnamed.filter(({ why }) => why === "for-someone-else")];
  return { remarks, unanswered, note: unnamed.length > 0 ? describe(unnamed, github.webUrl, number) : void 0 };
}
function mayHaveRemarks({ pull }, kinds) {
  const posts = postsOf(pull).filter(({ kind }) => kinds.includes(kind));
  const last = new Map(posts.map((post) => [post.kind === "reply" ? post.thread : post.id, post.comment]));
  return [...last.values()].some(
    (one) => one.author && !isBot(one.author) && !isMarked(one) && withoutCommand(one.body)
  );
}
function describe(all, webUrl, number) {
  const lines = all.slice(0, MOST_NAMED).map(({ kind, comment, why }) => {
    const who = inlineMarkdown(comment.author?.login ?? "a deleted account");
    return `- [A comment from ${who}](${postUrl(webUrl, number, kind, comment)}): ${WHY[why]}.`;
  });
  const more = all.length > MOST_NAMED ? [`- And ${all.length - MOST_NAMED} more.`] : [];
  const ids = all.slice(0, 2e3).map(({ comment }) => comment.fullDatabaseId);
  return ["**Passed over**", "", ...lines, ...more, "", marker(`passed ${ids.join(" ")}`)].join("\n");
}

// src/report/listed.ts
var FIELDS = `${IDENTITY_FIELDS} title url state isDraft isInMergeQueue isCrossRepository createdAt updatedAt closedAt headRefOid`;
var COMMITS = "number commits(last: 100) { nodes { commit { message parents(first: 1) { totalCount } } } }";
var PAGE2 = 100;
var RECENT_REVIEWS = 20;
async function listPulls(github, since) {
  const found = [...await listUntil(github, "OPEN", ""), ...await listUntil(github, "[CLOSED, MERGED]", since)];
  const wanted = found.filter(({ closedAt, state }) => state === "OPEN" || String(closedAt) >= since);
  wanted.sort((one, other) => one.number - other.number);
  return [...new Map(wanted.map((pull) => [identify(pull).logRef, pull])).values()];
}
async function listUntil(github, states, since) {
  const pulls = [];
  let cursor = null;
  await inPages(async (size, options) => {
    const paging = `first: ${size}, after: ${JSON.stringify(cursor)}, states: ${states}`;
    const { page } = await github.query(
      `page: pullRequests(${paging}, orderBy: { field: UPDATED_AT, direction: DESC }) { pageInfo { hasNextPage endCursor } nodes { ${FIELDS} } }`,
      options
    );
    pulls.push(...page.nodes.filter(mayBeRalphs));
    cursor = page.pageInfo.endCursor;
    return page.pageInfo.hasNextPage && String(page.nodes.at(-1)?.updatedAt) >= since;
  }, PAGE2);
  return pulls;
}
function mayBeRalphs(pull) {
  return !pull.isCrossRepository && (!identify(pull).isAdopted || pull.body.includes(MARKER_START));
}
async function withCommits(github, pulls) {
  const numbers = pulls.map(({ number }) => number);
  const found = await loadEach(github, "pullRequest", numbers, COMMITS);
  return pulls.map((pull) => ({
    ...pull,
    isAdopted: identify(pull).isAdopted,
    commits: found.find(({ number }) => number === pull.number)?.commits ?? { nodes: [] }
  }));
}
async function loadTalk(github, all) {
  const open = new Map(all.filter(({ pull }) => pull.state === "OPEN").map((stored) => [stored.pull.number, stored]));
  const talk = /* @__PURE__ */ new Map();
  for (const pull of await loadEach(github, "pullRequest", [...open.keys()], pullFields(RECENT_REVIEWS))) {
    const queue = { pull, journal: open.get(pull.number)?.journal ?? [], issue: void 0 };
    const feedback = mayHaveRemarks(queue, ["comment", "review", "reply"]) ? await loadFeedback(github, queue).catch(unlessForbidden) : void 0;
    talk.set(pull.number, {
      problemAt: couldNotStart(pull) ? pull.comments.nodes.findLast(isProblemReport)?.createdAt : void 0,
      unanswered: (feedback?.unanswered ?? []).map(({ comment }) => comment.createdAt).sort()
    });
  }
  return talk;
}
function unlessForbidden(error) {
  if (statusOf(error) !== 403) throw error;
}

// src/report/row.ts
var OVERDUE_MS = 31 * 36e5;
var OWN_COMMIT = /^chore\(ralph\): |^Ralph-Iteration: /m;
var OF_REVIEWERS = ["thread", "change-request", "guidance"];
var CONTINUE = "Comment `/ralph continue`.";
function rowOf(repository, stored, talk, now) {
  const { pull, journal, tasks, fault } = stored;
  const overview = overviewOf(tasks, journal);
  const iterations = recordsOf(journal, "iteration");
  const builds = iterations.filter(({ phase }) => phase === "build");
  const lastRun = lastRunOf(journal);
  const isLost = fault !== void 0 || iterations.length === 0 && hasBeenWorkedOn(pull, journal);
  const cost = isLost ? void 0 : overview.totals.cost;
  const count = (kind) => overview.tasks.filter(({ evidence }) => evidence === kind).length;
  const isOpen = pull.state === "OPEN";
  return {
    repository,
    number: pull.number,
    title: oneLine(pull.title),
    url: pull.url,
    state: { OPEN: "open", MERGED: "merged", CLOSED: "closed" }[pull.state],
    outcome: lastRun.state === "stopped" ? lastRun.stop.outcome : null,
    cost: cost ?? null,
    isCostPartial: cost !== void 0 && [...iterations, ...unjudgedAttempts(journal)].some((one) => one.cost === void 0),
    agent: commonest(builds, "agent"),
    model: commonest(builds, "model"),
    openedAt: pull.createdAt,
    endedAt: isOpen ? null : pull.closedAt,
    secondsToReady: secondsToReady(stored),
    reviewRounds: reviewRounds(journal),
    wasPushedTo: pull.isAdopted ? null : pull.commits.nodes.some(({ commit }) => commit.parents.totalCount < 2 && !OWN_COMMIT.test(commit.message)),
    tasks: { done: overview.done, total: overview.total },
    attempts: builds.length,
    ticks: builds.filter(({ result }) => ticks(result)).length,
    evidence: { proven: count("proven"), checked: count("checked"), unverified: count("unverified") },
    stalls: recordsOf(journal, "stopped").flatMap(
      ({ outcome, cause }) => ["stalled", "waiting", "error"].includes(outcome) && cause !== "approval" ? cause ?? outcome : []
    ),
    needs: isOpen && !pull.isInMergeQueue ? needOf(stored, talk, now) : null
  };
}
function hasBeenWorkedOn({ isDraft, commits }, journal) {
  return journal.length === 0 && !isDraft || commits.nodes.some(({ commit }) => commit.message.includes("Ralph-Iteration: "));
}
function commonest(records, key) {
  const groups = groupBy(records, (record) => record[key]);
  return [...groups].sort(([, one], [, other]) => other.length - one.length)[0]?.[0] ?? null;
}
function secondsToReady({ pull, journal, issue }) {
  const readyAt = recordsOf(journal, "stopped").find(({ outcome }) => outcome === "done")?.at;
  const label = issue?.timelineItems.nodes.findLast((event) => event.label && event.createdAt <= pull.createdAt);
  const seconds = (Date.parse(readyAt ?? "") - Date.parse(label?.createdAt ?? pull.createdAt)) / 1e3;
  return seconds >= 0 && !pull.isAdopted ? Math.round(seconds) : null;
}
function reviewRounds(journal) {
  let run = 0;
  const runs = /* @__PURE__ */ new Set();
  for (const record of journal) {
    if (record.type === "stopped") run += 1;
    if (record.type === "task" && OF_REVIEWERS.includes(record.origin)) runs.add(run);
  }
  return runs.size;
}
function needOf({ pull, journal, fault }, talk, now) {
  const lastRun = lastRunOf(journal);
  const since = journal.flatMap((record) => "at" in record && record.at || []).at(-1) ?? pull.createdAt;
  if (fault) return { why: fault, next: "", since: pull.updatedAt };
  if (talk?.problemAt)
    return { why: "Its last job could not start.", next: "Its last comment says why.", since: talk.problemAt };
  const stop = lastRun.state === "stopped" ? lastRun.stop : void 0;
  if (!stop || isLeftToTheNight(stop)) {
    const due = Math.max(Date.parse(since), Date.parse(stop?.resumeAt ?? since));
    const isOverdue = now - due > OVERDUE_MS && stop?.cause !== "max-monthly-cost";
    return isOverdue ? { why: "No night has taken it up again.", next: CONTINUE, since } : null;
  }
  const [first] = talk?.unanswered ?? [];
  const unanswered = first ? `It has ${plural(talk?.unanswered.length ?? 0, "unanswered comment")}. ` : "";
  if (stop.outcome === "done" && first) return { why: unanswered.trim(), next: CONTINUE, since: first };
  if (stop.outcome === "done") return { why: "It is ready.", next: "Review and merge.", since };
  const why = stop.cause === "question" ? `It asks: ${stop.detail}` : stop.reason;
  return { why: unanswered + oneLine(why, 300), next: nextStep(stop), since };
}

// src/report/read.ts
var REPOSITORIES_AT_ONCE = 4;
var PULLS_AT_ONCE = 25;
async function readReport(clients, { since, now, onProgress }) {
  const waiting = [...clients];
  const rows = [];
  const unread = [];
  let done = 0;
  const work = async () => {
    for (let github = waiting.shift(); github; github = waiting.shift()) {
      const repository = nameOf(github);
      await readRepository(github, since, now).then(
        (found) => rows.push(...found),
        (error) => unread.push({ repository, reason: oneLine(messageOf(error), 300) })
      );
      onProgress?.(++done, clients.length);
    }
  };
  await Promise.all(Array.from({ length: REPOSITORIES_AT_ONCE }, work));
  rows.sort((one, other) => one.repository.localeCompare(other.repository) || one.number - other.number);
  return {
    madeAt: now.toISOString(),
    since: since.toISOString(),
    repositories: clients.map(nameOf).filter((name) => !unread.some(({ repository }) => repository === name)),
    unread: unread.sort((one, other) => one.repository.localeCompare(other.repository)),
    totals: figuresOf(rows),
    byRepository: figuresBy(rows, ({ repository }) => repository),
    byAgent: figuresBy(rows, ({ agent }) => agent ?? "not recorded"),
    byModel: figuresBy(rows, ({ model }) => model ?? "the agent's default"),
    byWeek: weeksOf(rows, since, now),
    pullRequests: rows
  };
}
function nameOf({ repo }) {
  return `${repo.owner}/${repo.repo}`;
}
async function readRepository(github, since, now) {
  const pulls = await listPulls(github, since.toISOString());
  const logs = await findLogs(
    github,
    pulls.map((pull) => identify(pull).logRef)
  );
  const rows = [];
  while (pulls.length > 0) {
    const some = await loadStored(github, await withCommits(github, pulls.splice(0, PULLS_AT_ONCE)), logs);
    const own = some.filter(({ pull, journal }) => !pull.isAdopted || journal.length > 0);
    const talk = await loadTalk(github, own);
    rows.push(...own.map((stored) => rowOf(nameOf(github), stored, talk.get(stored.pull.number), now.getTime())));
  }
  return rows;
}
async function repositoriesOf({ graphql }, owner) {
  const query = `query ($owner: String!, $cursor: String) { repositoryOwner(login: $owner) {
    repositories(first: 100, after: $cursor, ownerAffiliations: OWNER) { pageInfo { hasNextPage endCursor }
      nodes { name workflow: object(expression: "HEAD:${WORKFLOW_PATH}") { oid } } } } }`;
  const names = [];
  for (let cursor = null, hasMore = true; hasMore; ) {
    const { repositoryOwner: found } = await graphql(query, { owner, cursor });
    if (!found) throw new InputError(`There is no user or organisation "${owner}". Check the name.`);
    names.push(...found.repositories.nodes.flatMap(({ name, workflow }) => workflow ? name : []));
    ({ hasNextPage: hasMore, endCursor: cursor } = found.repositories.pageInfo);
  }
  if (names.length === 0)
    throw new InputError(
      `No repository of ${owner} that the token can read has ${WORKFLOW_PATH}. Name them as OWNER/REPO.`
    );
  return names;
}

// src/report/text.ts
var MOST_ROWS = 15;
var LONGEST_CELL = 44;
function renderText(report2) {
  const figures = figureTables(report2);
  const tables = [...workTables(report2, MOST_ROWS), ...figures].map(
    (table) => [table.title, ...table.heads.includes("Why") ? asList(table) : asColumns(table), ...moreOf(table)].join("\n")
  );
  const legend = figures.length > 0 ? [
    legendOf(report2).replace(/(.{1,100})( |$)/g, "$1\n").trim()
  ] : [];
  return [scopeOf(report2), ...tables, ...legend].join("\n\n");
}
function asList({ rows }) {
  return rows.flatMap(({ cells, url }) => {
    const [name, ...between] = cells.slice(0, -1).map((cell) => oneLine(cell, 70));
    const first = between.length > 0 ? `${name}  ${between[0]}  (for ${between[1]})` : name;
    return [`  ${first}`, `    ${cells.at(-1)}`, ...url ? [`    ${url}`] : []];
  });
}
function asColumns({ heads, rows, isNumeric }) {
  const lines = [
    heads,
    ...rows.map(({ cells }) => cells.map((cell, index) => oneLine(cell, index > 0 ? LONGEST_CELL : void 0)))
  ];
  const widths = heads.map((_, index) => Math.max(...lines.map((cells) => String(cells[index]).length)));
  const padded = (cell, index) => isNumeric && index > 0 ? cell.padStart(widths[index] ?? 0) : cell.padEnd(widths[index] ?? 0);
  return lines.map((cells) => `  ${cells.map(padded).join("  ")}`.trimEnd());
}
function moreOf({ more = 0 }) {
  return more > 0 ? [`  And ${more} more, which --json and --html have.`] : [];
}

// src/cli/commands/report.ts
var NAME = /^(\w[\w-]*)(?:\/([\w.-]+))?$/;
var UNIT_MS = { h: 36e5, d: 864e5, w: 7 * 864e5 };
var PATIENCE_MS = 2e4;
async function report(names, flags, context) {
  const { cwd, terminal } = context;
  const now = /* @__PURE__ */ new Date();
  const since = readSince(flags.since, now);
  const page = flags.html === void 0 ? void 0 : resolve(cwd, flags.html);
  if (page && (!exists(dirname(page)) || exists(`${page}/.`)))
    throw new InputError(`--html cannot be "${flags.html}". Name a file in a folder that exists, like report.html.`);
  const { clients, unread } = await findRepositories(names, context);
  const onProgress = (done, all) => terminal.showProgress(`Reading: ${done} of ${all} repositories`);
  onProgress(0, clients.length);
  const read = await readReport(clients, { since, now, onProgress });
  const found = { ...read, unread: [...unread, ...read.unread] };
  terminal.showProgress("");
  if (flags.json) terminal.sayJson(JSON.stringify(found));
  else terminal.say(renderText(found));
  if (page) writeFile(page, renderPage(found));
  if (page && !flags.json) terminal.say(`
Wrote ${page}`);
  return found.repositories.length === 0 ? EXIT_CODES.error : 0;
}
function readSince(text, now) {
  const [, count, unit = ""] = /^(\d{1,4})([hdw])$/.exec(text) ?? [];
  const time = new Date(text).toJSON()?.slice(0, 10) === text ? Date.parse(text) : now.getTime() - Number(count) * Number(UNIT_MS[unit]);
  if (!(time < now.getTime()))
    throw new InputError(
      `--since cannot be "${text}". Give a span like 30d, 12h or 8w, or a past day like 2026-01-31.`
    );
  return new Date(time);
}
async function findRepositories(names, context) {
  const { cwd, env, environments } = context;
  const wrong = names.find((name) => !NAME.test(name));
  if (wrong !== void 0) throw new InputError(`"${wrong}" is no owner and no repository. Write OWNER or OWNER/REPO.`);
  const origin = names.length === 0 ? await readOrigin(cwd, environments.project) : void 0;
  if (names.length === 0 && !origin)
    throw new InputError('There is no remote "origin" on GitHub here. Name what to report on: ralph report OWNER/REPO');
  const server = origin ?? parseRemote(`https://${env.GH_HOST || "github.com"}/owner/repo`);
  const clientOf = await clientsAt(server, cwd, context, PATIENCE_MS);
  const clients = /* @__PURE__ */ new Map();
  const unread = [];
  for (const name of origin ? [`${origin.owner}/${origin.repo}`] : names) {
    const [owner = "", only] = name.split("/");
    try {
      const all = only ? [only] : await repositoriesOf(clientOf(owner, ""), owner);
      for (const repo of all) clients.set(`${owner}/${repo}`.toLowerCase(), clientOf(owner, repo));
    } catch (error) {
      unread.push({ repository: owner, reason: messageOf(error) });
    }
  }
  return { clients: [...clients.values()], unread };
}
export {
  report
};
