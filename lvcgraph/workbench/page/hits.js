// The hits: when each counts, and its row of `run`. Corpus text goes into the page as text alone.
const $ = (selector) => document.querySelector(selector);
const YES = 1, NO = -1;
// `rows` and `pairs` have the decisions that were made since the hits were found.
const corpus = { about: null, hits: [], rows: new Map(), pairs: new Map() };

const fold = (text) => text.normalize("NFKC").toLowerCase().replace(/ي/g, "ی").replace(/ك/g, "ک").replace(/’/g, "'");
const number = (value) => value.toLocaleString("en");
const textOf = (hit) => hit.text || hit.parts.join("");
const pairKey = (row) => fold(`${row.verb}\t${row.noun}`);
const rowKey = (row) => `${row.file}\t${row.sentence}\t${row.tokens}`;

function make(tag, attributes, ...children) {
  const isDrawn = ["svg", "path", "text", "circle"].includes(tag);
  const node = isDrawn ? document.createElementNS("http://www.w3.org/2000/svg", tag) : document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) {
    if (name.startsWith("on")) node[name] = value;
    else node.setAttribute(name, value);
  }
  node.append(...children);
  return node;
}

function hitsOf(blocks, about) {
  return blocks.flat().map((cells, order) => {
    const hit = { order };
    about.fields.forEach((name, at) => { hit[name] = cells[at]; });
    hit.pair = `${hit.verb} ${hit.noun}`;
    hit.key = rowKey({ ...hit, tokens: hit.tokens.join(" ") });
    hit.pairKey = pairKey(hit);
    if (!about.withGroups) hit.group = hit.file;
    return hit;
  });
}

// A yes in one category is a no in the others.
function decisionOn(hit, isPair) {
  const change = isPair ? corpus.pairs.get(hit.pairKey) : corpus.rows.get(hit.key);
  if (!change || (!isPair && change.row.text !== textOf(hit))) return isPair ? hit.by_pair : hit.by_row;
  const isOther = (change.row.category || corpus.about.category) !== hit.category;
  const isBarred = isPair && hit.floor > 1 && hit.by_pair !== YES;
  return change.decision === YES && (isOther || isBarred) ? NO : change.decision;
}

const decided = (hit) => decisionOn(hit, false) || decisionOn(hit, true);

function counts(hit, threshold) {
  const own = decided(hit);
  return own ? own === YES : hit.floor < threshold && threshold <= hit.exact;
}

function outcome(hit, threshold) {
  if (hit.gold === null) return "";
  return counts(hit, threshold) ? (hit.gold ? "right" : "false alarm") : hit.gold ? "missed" : "";
}

// As `run` writes it.
function rowOf(hit) {
  const flat = (value) => (Array.isArray(value) ? value.map((v) => (Array.isArray(v) ? v.join(":") : v)).join(" ") : `${value ?? ""}`);
  const score = hit.score !== null && decided(hit) === YES ? 1 : hit.score;
  const own = { ...hit, text: textOf(hit), score: Number.isInteger(score) ? `${score}.0` : score };
  return Object.fromEntries(corpus.about.columns.map((name) => [name, flat(own[name])]));
}

function saveTable(name, columns, rows) {
  const cell = (text = "") => {
    const safe = /^ *[=+\-@\t\r]/.test(text) ? `'${text}` : text;
    return /[",\r\n]/.test(safe) ? `"${safe.replaceAll('"', '""')}"` : safe;
  };
  const lines = [columns, ...rows.map((row) => columns.map((column) => row[column]))].map((row) => `${row.map(cell).join(",")}\r\n`);
  // Excel takes a file for UTF-8 only if it begins with this mark.
  saveFile(name, "text/csv", [$("#for-excel").checked ? "\ufeff" : "", ...lines]);
}

function saveFile(name, type, parts) {
  const href = URL.createObjectURL(new Blob(parts, { type }));
  make("a", { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60000);
}
