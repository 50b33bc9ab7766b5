// The concordance. Its view is kept in the address, so reloading and Back keep it too.
const PAGE = 100, FILTERS = ["pair", "verb", "noun", "relation", "rule", "category", "group"];
const collator = new Intl.Collator(undefined, { numeric: true });
// `matches` are those of a Grew request, and `changed` the hits that a new pack or rule gained and lost.
const state = { view: {}, shown: [], cursor: 0, matches: null, changed: { gained: [], lost: [] } };

const threshold = () => Math.max(Number(state.view.threshold) || 0, corpus.about.lowest);
const wordsOf = (text) => text.match(/[\p{L}\p{M}\p{N}]+/gu) ?? [];
const SORTS = {
  left: (hit) => wordsOf(hit.parts[0].slice(-60)).reverse().join(" "),
  keyword: (hit) => hit.parts.slice(1, -1).join(""),
  right: (hit) => wordsOf(hit.parts.at(-1).slice(0, 60)).join(" "),
  ...Object.fromEntries(["rank", "order", "verb", "noun", "exact"].map((key) => [key, (hit) => hit[key]])),
};

function defaults() {
  const [show, sort] = isServed ? ["all", "rank"] : ["lvcs", "order"];
  return { search: "", request: "", show, sort, page: "1", threshold: `${corpus.about.threshold}`, ...Object.fromEntries(FILTERS.map((key) => [key, ""])) };
}

// While a person types or drags, it all makes one step of the history.
function go(changes, gesture = null) {
  const usual = defaults(), view = Object.entries({ ...state.view, page: "1", ...changes });
  const address = `#${new URLSearchParams(view.filter(([key, value]) => value !== usual[key]))}`;
  history[gesture && history.state === gesture ? "replaceState" : "pushState"](gesture, "", address);
  return showView();
}

async function showView() {
  const before = state.view;
  state.view = { ...defaults(), ...Object.fromEntries(new URLSearchParams(location.hash.slice(1))) };
  for (const control of document.querySelectorAll("[data-view]")) control.value = state.view[control.dataset.view];
  if (isServed && state.view.request !== before.request) await findMatches();
  const isSameList = Object.keys(state.view).every((key) => key === "page" || state.view[key] === before[key]);
  if (!isSameList || !before.page) state.shown = sorted(selected());
  const page = Math.min(Math.max(parseInt(state.view.page) || 1, 1), Math.ceil(state.shown.length / PAGE) || 1);
  if (!isSameList || Math.floor(state.cursor / PAGE) !== page - 1) state.cursor = (page - 1) * PAGE;
  showPage();
  showCounts();
}

function selected() {
  const { show, search } = state.view, least = threshold();
  const tests = {
    lvcs: (hit) => counts(hit, least), undecided: (hit) => !decided(hit),
    all: (hit) => hit.floor < least || decided(hit) || hit.gold,
    yes: (hit) => decided(hit) === YES, no: (hit) => decided(hit) === NO,
  };
  let hits = state.matches?.hits ?? (["gained", "lost"].includes(show) ? state.changed[show]
    : corpus.hits.filter(Object.hasOwn(tests, show) ? tests[show] : (hit) => outcome(hit, least) === show));
  for (const key of FILTERS.filter((name) => state.view[name])) hits = withValue(hits, key, state.view[key]);
  const wanted = fold(search).trim().replace(/\s+/g, " ");
  if (!wanted) return hits;
  if (corpus.hits.some((hit) => hit.pairKey === wanted.replace(" ", "\t"))) return withValue(hits, "pair", wanted);
  return hits.filter((hit) => (hit.folded ??= fold(textOf(hit))).includes(wanted) || hit.sent_id?.toLowerCase() === wanted);
}

function withValue(hits, key, value) {
  const isKnown = corpus.hits.some((hit) => hit[key] === value), folded = fold(value).trim();
  return hits.filter(isKnown ? (hit) => hit[key] === value : (hit) => fold(hit[key]) === folded);
}

// The last three choices count, so equal lines keep the order that they had.
function sorted(hits) {
  const keys = state.view.sort.split(",").map((key) => [key.replace("-", ""), key[0] === "-" ? -1 : 1]).filter(([key]) => Object.hasOwn(SORTS, key));
  for (const button of document.querySelectorAll("[data-sort]")) button.dataset.sign = button.dataset.sort === keys[0]?.[0] ? keys[0][1] : "";
  return keys.reduceRight((list, [key, sign]) => list.map((hit) => [SORTS[key](hit), hit])
    .sort(([a], [b]) => sign * (typeof a === "number" ? a - b : collator.compare(a, b))).map(([, hit]) => hit), hits);
}

function sortBy(key) {
  const earlier = state.view.sort.split(","), usual = key === "exact" ? `-${key}` : key;
  const next = earlier[0] !== usual ? usual : usual === key ? `-${key}` : key;
  go({ sort: [next, ...earlier.filter((own) => own.replace("-", "") !== key)].slice(0, 3).join(",") });
}

// Where the view has both, only the hits that count are charted and exported.
function counted() {
  const hits = sorted(selected()), least = threshold();
  return state.matches || !["all", "undecided"].includes(state.view.show) ? hits : hits.filter((hit) => counts(hit, least));
}

function showCounts() {
  const least = threshold(), { words, pack, withGold } = corpus.about, hits = counted();
  const total = corpus.hits.reduce((sum, hit) => sum + counts(hit, least), 0);
  $("#threshold").textContent = least.toFixed(2);
  $("#summary").textContent = `${number(total)} LVCs in ${number(words)} words, by the pack ${pack}.${withGold ? drawScores(least) : ""}`;
  $("#export").textContent = `Export ${number(hits.length)} rows`;
  $("#chips").replaceChildren(...[...FILTERS, "request"].filter((key) => state.view[key]).map((key) =>
    make("button", { title: "Remove this filter", onclick: () => go({ [key]: "" }) },
      make("bdi", {}, key === "request" ? `${number(state.matches?.total ?? 0)} matches` : `${key}: ${state.view[key]}`), " ×")));
  for (const key of FILTERS) {
    const ranked = tally(hits, key);
    $(`#by-${key}`).replaceChildren(...drawBars(ranked, (name) => go({ [key]: state.view[key] === name ? "" : name })));
    $(`#known-${key}`).replaceChildren(...ranked.slice(0, 200).map(([value]) => make("option", { value })));
  }
}

function showPage() {
  const start = state.cursor - (state.cursor % PAGE), total = state.shown.length, end = Math.min(start + PAGE, total);
  $("#hits").replaceChildren(...state.shown.slice(start, end).map((hit, at) => drawLine(hit, start + at)));
  $("#position").textContent = `${number(Math.min(start + 1, end))}–${number(end)} of ${number(total)}`;
  $("#previous").disabled = !start;
  $("#next").disabled = end === total;
  showStates();
}

const marked = (parts) => parts.map((part, at) => (at % 2 ? make("mark", {}, part) : part));

function drawLine(hit, place) {
  const choice = (decision, sign, title) => make("button", { "data-decision": decision, title, "aria-label": title, tabindex: -1 }, sign);
  const line = make("div", { class: "row hit" },
    make("span", {}, choice(YES, "✓", "Yes"), choice(NO, "✗", "No")),
    make("bdi", { class: "where", title: `${hit.file}, sentence ${hit.sentence}` }, hit.sent_id?.replace(/^.{2,}(.{12})$/u, "…$1") ?? `#${hit.sentence}`),
    make("span", { class: "line", dir: direction(textOf(hit)) },
      make("span", { class: "left" }, hit.parts[0]), make("span", { class: "right" }, ...marked(["", ...hit.parts.slice(1)]))),
    make("bdi", { class: "pair", title: hit.expression }, hit.pair), make("span", { class: "score" }));
  line.onclick = (event) => {
    const decision = Number(event.target.dataset.decision);
    moveTo(place);
    if (decision) decide(hit, decisionOn(hit, event.shiftKey) === decision ? 0 : decision, event.shiftKey);
    else if (getSelection().isCollapsed) toggleDetail(line);
  };
  return Object.assign(line, { hit, place });
}

function verdictOf(hit) {
  const score = hit.score?.toFixed(2) ?? "–", own = outcome(hit, threshold());
  if (own !== "missed") return `${own} ${score}`.trim();
  if (!hit.rule) return "missed: no rule";
  return `missed: ${hit.exact < threshold() ? "scored" : "overruled"} ${score}`;
}

function showStates() {
  for (const line of document.querySelectorAll(".hit")) {
    const { hit, place } = line, [row, pair] = [false, true].map((isPair) => decisionOn(hit, isPair));
    const classes = { current: place === state.cursor, yes: row === YES, no: row === NO, "pair-yes": pair === YES, "pair-no": pair === NO,
      dropped: !state.matches && !counts(hit, threshold()), saving: waiting.some((change) => change.hit === hit) };
    for (const [name, isOn] of Object.entries(classes)) line.classList.toggle(name, isOn);
    line.lastChild.textContent = verdictOf(hit);
  }
}

function moveTo(place) {
  const before = state.cursor;
  state.cursor = Math.max(Math.min(place, state.shown.length - 1), 0);
  const page = Math.floor(state.cursor / PAGE);
  if (page === Math.floor(before / PAGE)) showStates();
  else go({ page: `${page + 1}` });
  $(".current")?.scrollIntoView({ block: "nearest" });
}

function toggleDetail(line) {
  if (line.nextSibling?.className === "detail") return line.nextSibling.remove();
  const { hit } = line, tree = make("div", { class: "tree", dir: direction(textOf(hit)) });
  const place = `${hit.file}, ${hit.sent_id ?? `sentence ${hit.sentence}`}`, button = (text, onclick) => make("button", { onclick }, text);
  const { picture, isWhole } = drawTree(hit, line.clientWidth - 20), whole = () => drawTree(hit, Infinity).picture;
  const about = [place, hit.expression, hit.category, hit.relation, hit.rule || "no rule"];
  tree.append(picture);
  line.after(make("div", { class: "detail" },
    make("p", { dir: tree.dir, class: "sentence" }, ...marked(hit.parts)),
    make("p", { class: "about" }, ...about.flatMap((text, at) => [at ? " · " : "", make("bdi", {}, text)])), tree,
    make("p", {}, ...[button("Copy", () => navigator.clipboard.writeText(`${textOf(hit)} (${place})`)),
      button("Save tree", () => saveFile("tree.svg", "image/svg+xml", [new XMLSerializer().serializeToString(whole()).replace(/[\x00-\x08\x0b-\x1f]/g, "")])),
      ...(isWhole ? [] : [button("Whole tree", () => tree.replaceChildren(whole()))]),
      button("Yes to the pair", () => decide(hit, YES, true)), button("No to the pair", () => decide(hit, NO, true)),
    ].flatMap((own) => [own, " "]))));
}
