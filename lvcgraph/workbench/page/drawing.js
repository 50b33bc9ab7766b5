// Trees and charts. A tree is styled by attributes, so that it looks the same once it is saved.
const BARS = 6, LEVEL = 20, FONT = "system-ui, sans-serif", OWN = "#2f7bd0";
const percent = (part, whole) => (whole ? `${((100 * part) / whole).toFixed(1)}%` : "–");

// By most of its letters: a Persian sentence may well begin with a Latin name.
function direction(text) {
  const letters = text.replace(/\P{L}/gu, "");
  return 2 * letters.replace(/[\u0590-\u08ff\ufb1d-\ufdff\ufe70-\ufefc]/gu, "").length < letters.length ? "rtl" : "ltr";
}

// It has the words around the hit that fit into `room`.
function drawTree(hit, room) {
  const [forms, lemmas, tags, heads, labels] = hit.tree.split("\n").map((line) => line.split("\t"));
  const ruler = document.createElement("canvas").getContext("2d"), isOwn = (word) => hit.tokens.includes(word + 1);
  ruler.font = `bold 14px ${FONT}`;
  const widths = forms.map((form, word) => 12 + Math.max(ruler.measureText(form).width, 36,
    ...[lemmas[word], labels[word]].map((text) => 0.85 * ruler.measureText(text).width)));
  let first = hit.tokens[0] - 1, last = hit.tokens.at(-1) - 1;
  let width = widths.slice(first, last + 1).reduce((a, b) => a + b);
  for (let before = -1; before !== width;) {
    before = width;
    if (width + widths[first - 1] <= room) width += widths[--first];
    if (width + widths[last + 1] <= room) width += widths[++last];
  }
  const words = [...forms.keys()].slice(first, last + 1), middles = [], isLeftwards = direction(forms.join("")) === "rtl";
  let end = 0;
  for (const word of words) {
    const middle = (end += widths[word]) - widths[word] / 2;
    middles[word] = isLeftwards ? width - middle : middle;
  }
  const arcs = words.map((word) => ({ word, head: heads[word] - 1 })).filter(({ head }) => head >= first && head <= last)
    .sort((a, b) => Math.abs(a.word - a.head) - Math.abs(b.word - b.head));
  const levels = forms.map(() => 0);
  for (const arc of arcs) {
    const left = Math.min(arc.word, arc.head), right = Math.max(arc.word, arc.head);
    arc.level = Math.max(...levels.slice(left, right)) + 1;
    levels.fill(arc.level, left, right);
  }
  const base = LEVEL * Math.max(...levels) + 14, height = base + 50;
  const text = (x, y, size, isMarked, content) => make("text", { x, y, "font-size": size, ...(isMarked && { class: "own", fill: OWN, "font-weight": 700 }) }, content);
  const parts = words.flatMap((word) => [text(middles[word], base + 16, 14, isOwn(word), forms[word]),
    text(middles[word], base + 31, 11, false, lemmas[word] || forms[word]), text(middles[word], base + 45, 10, false, tags[word])]);
  for (const { word, head, level } of arcs) {
    const to = middles[word], from = middles[head] + 6 * Math.sign(to - middles[head]), top = base - LEVEL * level;
    const own = isOwn(word) && isOwn(head), d = `M${from} ${base}V${top}H${to}V${base}m-3 -6l3 6l3 -6`;
    parts.push(make("path", { d, fill: "none", stroke: own ? OWN : "#888", "stroke-width": own ? 2 : 1 }), text((from + to) / 2, top - 3, 11, own, labels[word]));
  }
  const picture = make("svg", { viewBox: `0 0 ${width} ${height}`, width: Math.min(width, room), role: "img", "aria-label": "dependency tree",
    fill: "currentColor", direction: "ltr", "font-family": FONT, "text-anchor": "middle" }, ...parts);
  return { picture, isWhole: words.length === forms.length };
}

function tally(hits, key) {
  const found = new Map();
  for (const hit of hits) if (hit[key]) found.set(hit[key], (found.get(hit[key]) ?? 0) + 1);
  return [...found].sort((a, b) => b[1] - a[1]);
}

function drawBars(ranked, choose) {
  return ranked.slice(0, BARS).map(([name, count]) => make("button", { class: "bar", title: name, onclick: () => choose(name) },
    make("bdi", {}, name), make("i", { style: `width:${(100 * count) / ranked[0][1]}%` }), number(count)));
}

// Draws the curve and the table of rules, and returns a sentence for the summary.
function drawScores(threshold) {
  const judged = corpus.hits.filter((hit) => hit.gold !== null), gold = judged.filter((hit) => hit.gold).length;
  const scoresOf = (hits, least) => {
    const kept = hits.filter((hit) => counts(hit, least));
    return { kept: kept.length, right: kept.filter((hit) => hit.gold).length };
  };
  $("#rules tbody").replaceChildren(...tally(judged, "rule").flatMap(([rule]) => {
    const own = judged.filter((hit) => hit.rule === rule), { kept, right } = scoresOf(own, threshold);
    const missed = own.filter((hit) => hit.gold).length - right;
    return kept + missed ? [make("tr", {}, ...[rule, kept, right, percent(right, kept), missed].map((cell) => make("td", {}, cell)))] : [];
  }));
  const point = ({ kept, right }) => [30 + (180 * right) / gold, 135 - (130 * right) / (kept || 1)];
  const steps = Array.from({ length: 51 }, (_, step) => step / 50).filter((least) => least >= corpus.about.lowest);
  const line = steps.map((least) => scoresOf(judged, least)).filter(({ kept }) => kept).map(point);
  const now = scoresOf(judged, threshold), [cx, cy] = point(now), label = (x, y, text) => make("text", { x, y }, text);
  $("#curve").replaceChildren(make("svg", { width: 225, height: 155, role: "img", "aria-label": "precision against recall", fill: "currentColor", "font-size": 11, "text-anchor": "middle" },
    make("path", { d: "M30 5V135H210", fill: "none", stroke: "#888" }),
    make("path", { class: "own", d: line.length ? `M${line.join("L")}` : "", fill: "none", stroke: OWN, "stroke-width": 2 }),
    make("circle", { cx, cy, r: 4, fill: OWN }), label(20, 12, "1"), label(20, 148, "0"), label(210, 148, "1"),
    label(120, 148, "recall"), label(14, 74, "prec.")));
  return ` Precision ${percent(now.right, now.kept)}, recall ${percent(now.right, gold)}, F1 ${percent(2 * now.right, now.kept + gold)}.`;
}

function drawStudy(tables) {
  $("#study").hidden = false;
  $("#study summary").textContent = `Statistics by group, at the threshold of ${corpus.about.threshold} and before any decision made here`;
  $("#study").append(...tables.map(({ name, rows, total, figure }) => make("section", {},
    make("h2", {}, rows.length < total ? `${name}: ${rows.length} of ${number(total)} rows` : name),
    make("img", { src: `data:image/svg+xml;base64,${figure}`, alt: `A plot of the table ${name}` }),
    make("div", {}, make("table", {}, make("tr", {}, ...Object.keys(rows[0]).map((column) => make("th", {}, column))),
      ...rows.map((row) => make("tr", {}, ...Object.values(row).map((cell) => make("td", {}, make("bdi", {}, cell ?? ""))))))))));
}
