// Loading the hits, and keeping up with the server.
const POLL_MS = 1000;
const sync = { version: 0, changes: 0, isStale: false };
const complain = (error) => { if (!unsaved.length) $("#trouble").textContent = error.message; };
const refreshSoon = () => { sync.isStale = true; };

function adopt([about, ...blocks]) {
  Object.assign(corpus, { about, hits: hitsOf(blocks, about), rows: new Map(), pairs: new Map() });
  Object.assign(sync, { version: about.version, changes: about.changes });
  document.body.classList.toggle("with-gold", about.withGold);
  $("[data-view=threshold]").min = Math.ceil(100 * about.lowest - 1e-9) / 100;
  $("#warnings").hidden = !about.warnings.length;
  $("#warnings").open = about.warnings.length < 3;
  $("#warnings summary").textContent = `Notes on this run: ${about.warnings.length}`;
  $("#warnings ul").replaceChildren(...about.warnings.map((text) => make("li", {}, text)));
}

// Other tabs' decisions come this way too.
function catchUp() {
  const done = queue.then(async () => {
    const [{ version, changes }] = await ask(`news/${sync.changes}`);
    changes.forEach(apply);
    sync.changes += changes.length;
    sync.isStale ||= changes.some((change) => change.is_pair);
    if (changes.length) showSaving();
    return version;
  });
  queue = done.catch(() => {});
  return done;
}

// After a decision, the lines stay where they are. After a new pack or rule, they are ranked afresh.
async function refresh(isNew) {
  sync.isStale = false;
  const content = await ask("hits"), least = threshold(), before = corpus.hits.filter((hit) => counts(hit, least));
  const identity = (hit) => `${hit.key}\t${hit.category}`, ranks = new Map(corpus.hits.map((hit) => [identity(hit), hit.rank]));
  // The pack or a rule may have changed while the server was at work.
  isNew ||= content[0].version !== sync.version;
  adopt(content);
  await catchUp();
  if (!unsaved.length) $("#trouble").textContent = "";
  if (!isNew) {
    const fresh = new Map(corpus.hits.map((hit) => [identity(hit), hit]));
    for (const hit of corpus.hits) hit.rank = ranks.get(identity(hit)) ?? Infinity;
    if (!state.matches) state.shown = state.shown.map((hit) => fresh.get(identity(hit)) ?? hit);
    for (const line of document.querySelectorAll(".hit")) line.hit = state.shown[line.place];
    return showSaving();
  }
  const after = corpus.hits.filter((hit) => counts(hit, least));
  const without = (hits, others) => {
    const known = new Set(others.map(identity));
    return hits.filter((hit) => !known.has(identity(hit)));
  };
  state.changed = { gained: without(after, before), lost: without(before, after).map((hit) => ({ ...hit, floor: Infinity })) };
  $("#message").replaceChildren(sync.said ?? "The rules or the table have changed.", " ", ...["gained", "lost"].flatMap((show) =>
    [make("button", { onclick: () => go({ show, request: "" }) }, `${number(state.changed[show].length)} ${show}`), " "]));
  sync.said = null;
  state.view = { request: state.view.request };
  await showView();
}

async function poll() {
  try {
    const version = await catchUp(), isNew = version !== sync.version;
    if ((isNew || sync.isStale) && !$("#retrain").disabled) {
      sync.version = version;
      await refresh(isNew);
    }
  } catch (error) {
    complain(error);
  }
  setTimeout(poll, POLL_MS);
}

async function retrain() {
  $("#retrain").disabled = true;
  $("#message").textContent = "Retraining…";
  try {
    await queue;
    [{ message: sync.said }] = await ask("retrain", {});
  } catch (error) {
    $("#message").textContent = error.message;
  }
  $("#retrain").disabled = false;
}

async function findMatches() {
  const { request } = state.view;
  $("#request").value = request;
  if (!unsaved.length) $("#trouble").textContent = "";
  try {
    const [{ total } = {}, ...blocks] = request ? await ask("search", request) : [];
    if (request !== state.view.request) return;
    const known = new Map(corpus.hits.map((hit) => [hit.key, hit]));
    const hits = hitsOf(blocks, corpus.about).map((hit) => ({ ...(known.get(hit.key) ?? hit), order: hit.order, rank: hit.order }));
    state.matches = request ? { total, hits } : null;
    if (total > hits.length) $("#message").textContent = `Only the first ${number(hits.length)} of ${number(total)} matches are shown. \`lvcgraph grep\` writes them all.`;
  } catch (error) {
    if (request !== state.view.request) return;
    state.matches = { total: 0, hits: [] };
    complain(error);
  }
}

function listen() {
  $("#charts").append(...FILTERS.map((key) => make("figure", {},
    make("figcaption", {}, `By ${key}`, make("input", { "data-view": key, type: "search", dir: "auto", list: `known-${key}`, placeholder: "exactly", "aria-label": key })),
    make("datalist", { id: `known-${key}` }), make("div", { id: `by-${key}` }))));
  for (const control of document.querySelectorAll("[data-view]")) {
    const key = control.dataset.view, isMenu = control.matches("select");
    control.oninput = () => go({ [key]: control.value }, isMenu ? null : key);
    // So that the next key is a decision.
    control.onchange = () => isMenu && control.blur();
    control.addEventListener("keydown", (event) => ["Enter", "Escape"].includes(event.key) && (control.blur(), event.stopPropagation()));
  }
  for (const button of document.querySelectorAll("[data-sort]")) button.onclick = () => sortBy(button.dataset.sort);
  for (const [button, step] of [["#previous", -1], ["#next", 1]]) {
    $(button).onclick = () => go({ page: `${Math.floor(state.cursor / PAGE) + 1 + step}` }).then(() => scrollTo(0, 0));
  }
  $("#export").onclick = () => saveTable("lvcs.csv", corpus.about.columns, counted().sort((a, b) => a.order - b.order).map(rowOf));
  $("#export-decisions").onclick = exportDecisions;
  $("#undo").onclick = undo;
  $("#retrain").onclick = retrain;
  $("#find").onclick = (event) => (event.preventDefault(), $("#request").blur(), go({ request: $("#request").value.trim() }));
  $("#request").addEventListener("keydown", (event) => event.key === "Enter" && !event.shiftKey && (event.stopPropagation(), $("#find").onclick(event)));
  addEventListener("click", (event) => event.detail && event.target.closest("button")?.blur());
  addEventListener("keydown", onKey);
  addEventListener("popstate", showView);
  addEventListener("storage", () => isServed || (readStore(), showSaving()));
  addEventListener("beforeunload", (event) => waiting.length + unsaved.length && event.preventDefault());
}

async function start() {
  document.body.classList.toggle("is-served", isServed);
  const blocks = [...document.querySelectorAll("script[type='application/json']")];
  adopt(isServed ? await ask("hits") : blocks.map((block) => (block.remove(), JSON.parse(block.textContent))));
  listen();
  if (corpus.about.study) drawStudy(corpus.about.study);
  await showView();
  if (isServed) poll();
  else readStore();
  state.shown = sorted(selected());
  showPage();
  showSaving();
}

start().catch((error) => {
  complain(error);
  // A fault in a rule file may soon be mended.
  if (isServed) setTimeout(() => location.reload(), 5 * POLL_MS);
});
