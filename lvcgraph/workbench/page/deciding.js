// Decisions. One shows only once it is kept: by the server or, with none, in the browser's storage.
const isServed = !$("script[type='application/json']");
const STORE = `lvcgraph ${location.pathname}`;
// The changes that are on their way, those that could not be saved, and those that undo others.
const waiting = [], unsaved = [], undoing = [];
let queue = Promise.resolve();

async function ask(path, body) {
  const options = body === undefined ? {} : { method: "POST", body: JSON.stringify(body) };
  const answer = await fetch(path, options).catch(() => {
    throw new Error("The server has stopped. Run `lvcgraph review` again, and open its new page.");
  });
  const text = await answer.text();
  if (!answer.ok) throw new Error(text);
  return text.split("\n").map((line) => JSON.parse(line));
}

function apply(change) {
  const [known, key] = change.is_pair ? [corpus.pairs, pairKey(change.row)] : [corpus.rows, rowKey(change.row)];
  if (change.decision || isServed) known.set(key, change);
  else known.delete(key);
}

const madeHere = () => [...corpus.rows.values(), ...corpus.pairs.values()];

function readStore() {
  corpus.rows.clear();
  corpus.pairs.clear();
  JSON.parse(localStorage.getItem(STORE) ?? "[]").forEach(apply);
}

async function keep(change) {
  if (isServed) {
    await ask("decide", change);
    return apply(change);
  }
  readStore();
  apply(change);
  localStorage.setItem(STORE, JSON.stringify(madeHere()));
}

function decide(hit, decision, isPair, isUndo = false) {
  const { verb, noun, category } = hit, isOwn = category === corpus.about.category;
  const row = isPair ? { verb, noun, ...(isOwn ? {} : { category }) } : rowOf(hit), change = { row, decision, is_pair: isPair };
  const earlier = waiting.findLast((own) => own.hit === hit && own.isPair === isPair)?.decision ?? decisionOn(hit, isPair);
  if (!isUndo) undoing.push({ hit, decision: earlier, isPair });
  waiting.push({ hit, decision, isPair });
  showSaving();
  queue = queue.then(() => keep(change)).then(() => reachesOthers(hit, isPair) && refreshSoon(), (error) => {
    unsaved.push(change);
    $("#trouble").textContent = `NOT SAVED: ${number(unsaved.length)} of your decisions. “Export decisions” has them. ${error.message}`;
  }).finally(() => {
    waiting.shift();
    showSaving();
  });
}

// Then only the server knows all that a decision changes.
function reachesOthers(hit, isPair) {
  const near = corpus.hits.slice(Math.max(hit.order - 5, 0), hit.order + 6);
  const isRival = (other) => other !== hit && other.sentence === hit.sentence && other.pairKey === hit.pairKey;
  return isServed && !isPair && (state.matches || near.some(isRival));
}

function undo() {
  if (!undoing.length) return;
  const { hit, decision, isPair } = undoing.pop(), place = state.shown.findIndex((own) => own.key === hit.key);
  if (place >= 0) moveTo(place);
  decide(hit, decision, isPair, true);
}

function showSaving() {
  const where = isServed ? `Saved to ${corpus.about.table.split(/[\\/]/).pop()}` : "Kept in this browser: export to use";
  $("#saved").textContent = waiting.length ? "Saving…" : unsaved.length ? "Not all saved" : madeHere().length || undoing.length ? where : "";
  $("#undo").disabled = !undoing.length;
  $("#export-decisions").hidden = isServed && !unsaved.length;
  showStates();
  // A decision must show at once, and the charts can wait.
  clearTimeout(showSaving.timer);
  showSaving.timer = setTimeout(showCounts, corpus.hits.length > 2000 ? 600 : 0);
}

function exportDecisions() {
  const rows = [...(isServed ? [] : madeHere()), ...unsaved].filter(({ decision }) => decision);
  saveTable("decisions.csv", [...corpus.about.columns, "decision"], rows.map(({ row, decision }) => ({ ...row, decision: decision === YES ? "yes" : "no" })));
}

function onKey(event) {
  if (event.target.matches("input:not([type=range], [type=checkbox]), textarea, select") || event.altKey) return;
  // On a Greek or a Persian keyboard, the keys are where they are on a Latin one.
  const key = (/^[\x20-\x7e]+$/.test(event.key) ? event.key : event.code.replace("Key", "")).toLowerCase();
  const hit = state.shown[state.cursor], decisions = { y: YES, n: NO, x: 0 }, steps = { arrowdown: 1, j: 1, arrowup: -1, k: -1 };
  const isChord = event.ctrlKey || event.metaKey;
  if (isChord ? key === "z" : key === "u") undo();
  else if (isChord || !hit) return;
  else if (key in decisions && !event.repeat) {
    decide(hit, decisions[key], event.shiftKey);
    const isNext = (own, place) => place > state.cursor && !(event.shiftKey && own.pairKey === hit.pairKey);
    if (decisions[key]) moveTo(Math.max(state.shown.findIndex(isNext), state.cursor));
  } else if (key in steps) moveTo(state.cursor + steps[key]);
  else if (key === "enter" && !event.target.matches("button, summary")) toggleDetail($(".current"));
  else return;
  event.preventDefault();
}
