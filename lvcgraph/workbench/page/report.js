"use strict";
// Corpus text goes into the page through text nodes alone.
const PAGE = 100, BARS = 8;
const RIGHT_TO_LEFT = /[\u0590-\u08ff\ufb1d-\ufdff\ufe70-\ufefc]/gu;
const $ = (selector) => document.querySelector(selector);
const data = JSON.parse($("#data").textContent);
$("#data").remove();

const fold = (text) => text.normalize("NFKC").toLowerCase().replace(/ي/g, "ی").replace(/ك/g, "ک");
const number = (value) => value.toLocaleString("en");
const percent = (part, whole) => (whole ? `${((100 * part) / whole).toFixed(1)}%` : "–");
const hits = data.hits.map(([file, verb, noun, relation, rule, sentence, tree, tokens, score, gold], order) =>
  ({ order, file, verb, noun, relation, rule, sentence, tree, tokens, score, gold }));
const collator = new Intl.Collator();
const rankOfName = [];
[...data.names.keys()].sort((a, b) => collator.compare(data.names[a], data.names[b]))
  .forEach((name, rank) => { rankOfName[name] = rank; });
const foldedNames = data.names.map(fold);
const state = { key: "order", sign: 1, page: 0, shown: [], texts: null };

function make(tag, attributes, ...children) {
  const isDrawn = ["svg", "path", "text", "circle"].includes(tag);
  const node = isDrawn ? document.createElementNS("http://www.w3.org/2000/svg", tag) : document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) node.setAttribute(name, value);
  for (const child of children) node.append(child);
  return node;
}

const threshold = () => Number($("#threshold").value);
const cells = (hit) => data.sentences[hit.tree].split("\n").map((line) => line.split("\t"));

function outcome(hit, least) {
  if (hit.score < least) return hit.gold ? "missed" : null;
  return hit.gold === null ? "" : hit.gold ? "right" : "false alarm";
}

// By most of its letters: a Persian sentence may well begin with a Latin name.
function direction(forms) {
  const letters = forms.join("").replace(/\P{L}/gu, "");
  return 2 * letters.replace(RIGHT_TO_LEFT, "").length < letters.length ? "rtl" : "ltr";
}

function matcher() {
  const terms = fold($("#search").value).split(/\s+/).filter(Boolean);
  if (terms.length) state.texts ??= data.sentences.map((text) => fold(text.slice(0, text.indexOf("\n"))));
  return (hit) => terms.every((term) => state.texts[hit.tree].includes(term)
    || [hit.verb, hit.noun, hit.relation, hit.rule].some((name) => foldedNames[name].includes(term)));
}

function update() {
  const least = threshold(), wanted = $("#outcome").value, matches = matcher();
  const kept = hits.filter((hit) => hit.score >= least);
  state.shown = hits.filter((hit) => {
    const own = outcome(hit, least);
    return own !== null && (!wanted || own === wanted) && matches(hit);
  });
  state.page = 0;
  $("#threshold-value").textContent = least.toFixed(2);
  $("#summary").textContent =
    `${number(kept.length)} LVCs in ${number(data.words)} words, by the pack ${data.pack}.`;
  const charted = wanted ? state.shown : state.shown.filter((hit) => hit.score >= least);
  for (const key of ["verb", "relation", "rule"]) drawBars(key, charted);
  if (data.withGold) showScores(least);
  showPage();
}

function sortBy(key, header) {
  state.sign = key === state.key ? -state.sign : key === "score" ? -1 : 1;
  state.key = key;
  const value = ["order", "score"].includes(key) ? (hit) => hit[key] : (hit) => rankOfName[hit[key]];
  hits.sort((a, b) => state.sign * (value(a) - value(b)) || a.order - b.order);
  $("[aria-sort]")?.removeAttribute("aria-sort");
  header.setAttribute("aria-sort", state.sign > 0 ? "ascending" : "descending");
  update();
}

function showPage() {
  const start = state.page * PAGE, total = state.shown.length, end = Math.min(start + PAGE, total);
  $("#hits tbody").replaceChildren(...state.shown.slice(start, end).map(row));
  $("#position").textContent = `${number(Math.min(start + 1, end))}–${number(end)} of ${number(total)}`;
  $("#previous").disabled = !start;
  $("#next").disabled = end === total;
}

function row(hit) {
  const [forms] = cells(hit), file = data.names[hit.file], name = (key) => make("bdi", {}, data.names[hit[key]]);
  const words = forms.flatMap((form, at) => [hit.tokens.includes(at + 1) ? make("mark", {}, form) : form, " "]);
  const line = make("tr", { class: "hit", tabindex: 0 },
    make("td", { class: "minor", title: file }, make("bdi", {}, file.split(/[\\/]/).pop()), ` #${hit.sentence}`),
    make("td", {}, name("verb")), make("td", {}, name("noun")),
    make("td", { dir: direction(forms), class: "sentence" }, ...words),
    make("td", {}, name("relation")), make("td", { class: "minor" }, name("rule")),
    make("td", {}, hit.score < 0 ? "–" : hit.score.toFixed(2)),
    make("td", { class: "gold" }, outcome(hit, threshold())));
  const toggle = () => {
    if (line.nextSibling?.className === "tree") return line.nextSibling.remove();
    line.after(make("tr", { class: "tree" }, make("td", { colspan: 8 }, drawTree(hit))));
    line.nextSibling.querySelector("text.own").scrollIntoView({ block: "nearest", inline: "center" });
  };
  line.addEventListener("click", toggle);
  line.addEventListener("keydown", (event) => event.key === "Enter" && toggle());
  return line;
}

function drawTree(hit) {
  const [forms, heads, labels] = cells(hit), dir = direction(forms);
  const ruler = document.createElement("canvas").getContext("2d");
  ruler.font = "bold 15px system-ui, sans-serif";
  let width = 0;
  const middles = forms.map((form, word) => {
    const own = Math.max(ruler.measureText(form).width, 40, 9 * labels[word].length) + 16;
    return (width += own) - own / 2;
  }).map((x) => (dir === "rtl" ? width - x : x));
  const arcs = heads.map((head, word) => ({ word, head: head - 1 })).filter((arc) => arc.head >= 0)
    .sort((a, b) => Math.abs(a.word - a.head) - Math.abs(b.word - b.head));
  const levels = forms.map(() => 0);
  for (const arc of arcs) {
    const left = Math.min(arc.word, arc.head), right = Math.max(arc.word, arc.head);
    arc.level = Math.max(...levels.slice(left, right)) + 1;
    levels.fill(arc.level, left, right);
  }
  const base = 22 * Math.max(...levels) + 12, isOwn = (word) => hit.tokens.includes(word + 1);
  const parts = forms.map((form, word) => make("text", { x: middles[word], y: base + 18, class: isOwn(word) ? "own" : "" }, form));
  for (const { word, head, level } of arcs) {
    const to = middles[word], from = middles[head] + 6 * Math.sign(to - middles[head]), top = base - 22 * level;
    const own = isOwn(word) && isOwn(head) ? "own" : "";
    parts.push(make("path", { class: own, d: `M${from} ${base}V${top}H${to}V${base}m-3 -6l3 6l3 -6` }),
      make("text", { x: (from + to) / 2, y: top + 4, class: `label ${own}` }, labels[word]));
  }
  return make("div", { dir }, make("svg", { width, height: base + 28, role: "img", "aria-label": "dependency tree" }, ...parts));
}

function drawBars(key, some) {
  const counts = new Map();
  for (const hit of some) counts.set(hit[key], (counts.get(hit[key]) ?? 0) + 1);
  const top = [...counts].sort((a, b) => b[1] - a[1]).slice(0, BARS);
  $(`#by-${key}`).replaceChildren(...top.map(([name, count]) => make("div", { class: "bar" },
    make("bdi", { title: data.names[name] }, data.names[name]),
    make("i", { style: `width:${(100 * count) / top[0][1]}%` }), number(count))));
}

function showScores(least) {
  const judged = hits.filter((hit) => hit.gold !== null), rules = new Map();
  // For each hundredth of the score: the hits from there up, and those of them that are right.
  const steps = Array.from({ length: 101 }, () => ({ kept: 0, right: 0 }));
  for (const hit of judged) {
    if (!rules.has(hit.rule)) rules.set(hit.rule, { kept: 0, right: 0, missed: 0 });
    const own = rules.get(hit.rule), step = steps[Math.floor(100 * hit.score + 1e-6)];
    for (const counts of [step, hit.score >= least && own].filter(Boolean)) {
      counts.kept += 1;
      counts.right += hit.gold;
    }
    own.missed += hit.gold && hit.score < least;
  }
  for (let at = 99; at >= 0; at--) for (const key of ["kept", "right"]) steps[at][key] += steps[at + 1][key];
  const gold = judged.filter((hit) => hit.gold).length, now = steps[Math.round(100 * least)];
  $("#summary").append(` Precision ${percent(now.right, now.kept)}, recall ${percent(now.right, gold)},`
    + ` F1 ${percent(2 * now.right, now.kept + gold)}.`);
  $("#rules tbody").replaceChildren(...[...rules].filter(([, c]) => c.kept + c.missed)
    .sort((a, b) => b[1].kept - a[1].kept).map(([rule, c]) => make("tr", {},
      ...[data.names[rule], c.kept, c.right, percent(c.right, c.kept), c.missed].map((text) => make("td", {}, text)))));
  const point = (step) => [30 + (180 * step.right) / gold, 135 - (130 * step.right) / (step.kept || 1)];
  const line = steps.slice(Math.round(100 * data.lowest)).filter((step) => step.kept).map(point);
  const label = (x, y, text) => make("text", { x, y, class: "label" }, text), [cx, cy] = point(now);
  $("#curve").replaceChildren(make("svg", { width: 225, height: 155, role: "img", "aria-label": "precision against recall" },
    make("path", { d: "M30 5V135H210" }), make("path", { class: "own", d: line.length ? `M${line.join("L")}` : "" }),
    make("circle", { cx, cy, r: 4 }), label(20, 12, "1"), label(20, 148, "0"), label(210, 148, "1"),
    label(120, 148, "recall"), label(14, 74, "prec.")));
}

document.body.classList.toggle("with-gold", data.withGold);
$("#warnings").append(...data.warnings.map((text) => make("li", {}, text)));
Object.assign($("#threshold"), { min: data.lowest.toFixed(2), value: data.threshold });
for (const control of ["#search", "#threshold", "#outcome"]) $(control).addEventListener("input", update);
for (const button of document.querySelectorAll("[data-key]")) {
  button.addEventListener("click", () => sortBy(button.dataset.key, button.parentNode));
}
for (const [button, step] of [["#previous", -1], ["#next", 1]]) {
  $(button).addEventListener("click", () => { state.page += step; showPage(); });
}
update();
