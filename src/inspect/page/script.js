// Links the three panes, and draws the classes around the selected instruction in layers, users above operands.
// Whatever comes from the data is set as text, never as markup.
"use strict";

const MOST_CLASSES = 14, FARTHEST = 3, MOST_ROWS = 7, LONGEST_ROW = 32;
const LETTER = 7.25, ROW = 17, PADDING = 7, GAP = 16, LAYER_GAP = 34;

const data = JSON.parse(document.getElementById("data").textContent);
const pane = id => document.getElementById(id);
const operandsOf = each => each.nodes.flatMap(node => node.operands);
const entries = [], ofInput = new Map(), ofAssembly = new Map();
let current, focus;

for (const owner of data.functions) {
  owner.classes = new Map(owner.classes.map(each => [each.id, each]));
  for (const entry of owner.entries) {
    Object.assign(entry, { owner, index: entries.length });
    entries.push(entry);
    for (let line = entry.assembly.start; line < entry.assembly.end; line++) ofAssembly.set(line, entry);
    for (const line of entry.inputs) (ofInput.get(line) ?? ofInput.set(line, []).get(line)).push(entry);
  }
}

function add(parent, tag, text = "", attributes = {}) {
  const element = document.createElementNS(tag === "svg" ? "http://www.w3.org/2000/svg" : parent.namespaceURI, tag);
  element.textContent = text;
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, value);
  return parent.appendChild(element);
}

function listing(id, lines, linked, onClick) {
  return lines.map((text, line) => {
    const row = add(pane(id), "div", text, { "data-line": line + 1, class: linked.has(line) ? "linked" : "" });
    if (linked.has(line)) row.onclick = () => onClick(line);
    return row;
  });
}

// Clicking an input line again moves on to the next instruction that it became.
const inputRows = listing("input", data.input, ofInput, line => {
  const made = ofInput.get(line);
  select(made[(made.indexOf(current) + 1) % made.length], made);
});
const assemblyRows = listing("assembly", data.assembly, ofAssembly, line => select(ofAssembly.get(line)));

function mark(rows, name) {
  rows.forEach(row => row.classList.add(name));
  const row = rows[rows.length - 1], view = row?.parentElement;
  if (row && name === "selected" && (row.offsetTop < view.scrollTop || row.offsetTop + ROW > view.scrollTop + view.clientHeight)) {
    view.scrollTop = row.offsetTop - view.clientHeight / 2;
  }
}

function clear() {
  document.querySelectorAll(".selected, .related").forEach(row => row.classList.remove("selected", "related"));
  pane("why").replaceChildren();
}

function say(label, text) {
  add(pane("why"), "div", label, { class: "label" });
  return add(pane("why"), "div", text);
}

function select(entry, related = []) {
  const rowsOf = each => assemblyRows.slice(each.assembly.start, each.assembly.end);
  current = entry;
  clear();
  mark(related.flatMap(rowsOf), "related");
  mark(rowsOf(entry), "selected");
  mark(entry.inputs.map(line => inputRows[line]), "selected");
  for (const line of entry.inputs) say("from", `line ${line + 1}: ${data.input[line].trim()}`);
  if (entry.note) say("note", entry.note);
  if (entry.is_partial) say("note", "the chain is too long to give whole");
  for (const rewrite of entry.rewrites) {
    const row = say("by", "");
    add(row, "b", rewrite.name);
    row.append(` ${rewrite.text} `);
    add(row, "span", `(${rewrite.place})`, { class: "aside" });
    for (const reason of rewrite.reasons) say("", `because ${reason}`);
  }
  for (const choice of entry.choices) {
    say("chose", choice.chosen);
    for (const lost of choice.lost) say("over", lost);
  }
  draw(entry.owner, entry.classes);
  location.replace(`#${entry.assembly.start + 1}`);
}

function selectClass(owner, each) {
  const isOwn = entry => !entry.note && entry.classes.includes(each.id);
  const entry = owner.entries.find(isOwn) ?? owner.entries.find(entry => entry.result === each.id);
  if (entry) return select(entry);
  clear();
  say("class", `${each.title}${each.facts ? ` ${each.facts}` : ""}; no instruction of its own computes it`);
  for (const node of each.nodes) say("node", node.text + (node.price ? `, at ${node.price}` : ""));
  draw(owner, [each.id]);
}

// The classes nearest to the start, those on the chosen path first, each one layer below its lowest user.
function neighbourhood(owner, start) {
  const shown = [...new Set(start)].slice(0, MOST_CLASSES), distance = new Map(shown.map(id => [id, 0]));
  for (const [follow, room] of [[each => each.taken, MOST_CLASSES / 2], [operandsOf, MOST_CLASSES]]) {
    for (const id of shown) {
      for (const operand of follow(owner.classes.get(id))) {
        if (distance.has(operand) || shown.length >= room || distance.get(id) >= FARTHEST) continue;
        distance.set(operand, distance.get(id) + 1);
        shown.push(operand);
      }
    }
  }
  // A depth-first order with the edges that close a cycle left out.
  const order = [], seen = new Set();
  const operands = id => operandsOf(owner.classes.get(id)).filter(each => distance.has(each));
  const visit = id => { if (!seen.has(id)) { seen.add(id); operands(id).forEach(visit); order.unshift(id); } };
  [...shown].reverse().sort((one, other) => distance.get(one) - distance.get(other)).forEach(visit);
  const depth = new Map(order.map(id => [id, 0])), layers = [];
  order.forEach((id, position) => {
    const later = operands(id).filter(each => order.indexOf(each) > position);
    for (const each of later) depth.set(each, Math.max(depth.get(each), depth.get(id) + 1));
  });
  for (const id of shown) (layers[depth.get(id)] ??= []).push(owner.classes.get(id));
  return layers;
}

function measure(each) {
  const short = text => text.length > LONGEST_ROW ? `${text.slice(0, LONGEST_ROW - 1)}…` : text;
  const kept = new Set([...each.nodes].sort((one, other) => other.is_chosen - one.is_chosen).slice(0, MOST_ROWS));
  const rows = each.nodes.filter(node => kept.has(node)).map(node => ({ ...node, shown: short(node.text) }));
  if (kept.size < each.nodes.length) rows.push({ shown: `and ${each.nodes.length - kept.size} more`, faint: true });
  if (each.facts) rows.unshift({ text: each.facts, shown: short(each.facts.replace(/^is from /, "")), faint: true });
  rows.unshift({ text: each.title, shown: short(each.title), isTitle: true });
  const letters = Math.max(...rows.map(row => row.shown.length + (row.price ? row.price.length + 2 : 0)));
  return { each, rows, width: letters * LETTER + 2 * PADDING, height: rows.length * ROW + 2 };
}

// Gives each box its place, and wraps a layer that is wider than the pane. Gives the lines of boxes.
function arrange(layers, width) {
  const lines = [];
  let top = GAP;
  for (const layer of layers) {
    for (let rest = [...layer]; rest.length; ) {
      let used = rest[0].width, count = 1;
      while (count < rest.length && used + GAP + rest[count].width <= width - 2 * GAP) used += GAP + rest[count++].width;
      const line = rest.splice(0, count);
      let left = Math.max(0, (width - used) / 2);
      for (const box of line) { Object.assign(box, { left, top, line: lines.length }); left += box.width + GAP; }
      const bottom = top + Math.max(...line.map(box => box.height));
      lines.push({ top, bottom, gaps: [line[0].left - GAP / 2, ...line.map(box => box.left + box.width + GAP / 2)] });
      top = bottom + LAYER_GAP;
    }
  }
  return lines;
}

// An arrow between two boxes, which crosses each line between them through its nearest gap.
function arrow(lines, from, to) {
  const [upper, lower] = from.line < to.line ? [from, to] : [to, from];
  const start = upper.left + upper.width / 2, end = lower.left + lower.width / 2;
  let x = start, y = lines[upper.line].bottom, path = `M${x},${upper.top + upper.height} V${y}`;
  for (const { top, bottom, gaps } of [...lines.slice(upper.line + 1, lower.line), { top: lower.top, bottom: lower.top, gaps: [end] }]) {
    const detour = gap => Math.abs(gap - x) + 1.1 * Math.abs(gap - end);
    const next = gaps.reduce((one, other) => detour(other) < detour(one) ? other : one);
    path += ` C${x},${top - 8} ${next},${y + 4} ${next},${top} V${bottom}`;
    [x, y] = [next, bottom];
  }
  return path + (to === lower ? " m-4,-6 l4,6 l4,-6" : ` M${start},${upper.top + upper.height} m-4,6 l4,-6 l4,6`);
}

function draw(owner, start) {
  focus = [owner, start];
  const view = pane("picture");
  view.replaceChildren();
  view.scrollTop = 0;
  if (!start.length) return add(view, "p", "This instruction has no value in the e-graph.");
  const layers = neighbourhood(owner, start).map(layer => layer.map(measure));
  const width = view.offsetWidth - GAP, lines = arrange(layers, width), height = lines.at(-1).bottom + GAP;
  const svg = add(view, "svg", "", { width, height });
  const boxes = new Map(layers.flat().map(box => [box.each.id, box]));
  for (const taken of [false, true]) {
    for (const from of boxes.values()) {
      const targets = new Set(taken ? from.each.taken : operandsOf(from.each));
      for (const to of [...targets].map(id => boxes.get(id)).filter(to => to && to !== from)) {
        add(svg, "path", "", { d: arrow(lines, from, to), class: taken ? "taken" : "" });
      }
    }
  }
  for (const { each, rows, left, top, width, height } of boxes.values()) {
    const group = add(svg, "g", "", { transform: `translate(${left},${top})`, class: start.includes(each.id) ? "focus" : "" });
    group.onclick = () => selectClass(owner, each);
    add(group, "rect", "", { width, height, class: "box" });
    rows.forEach((row, index) => {
      const y = index * ROW, style = row.isTitle ? "title" : row.faint ? "faint" : row.is_machine ? "machine" : "";
      if (row.isTitle || row.is_chosen) add(group, "rect", "", { y, width, height: ROW, class: row.isTitle ? "heading" : "chosen" });
      add(add(group, "text", row.shown, { x: PADDING, y: y + 13, class: style }), "title", row.text ?? "");
      if (row.price) add(group, "text", row.price, { x: width - PADDING, y: y + 13, "text-anchor": "end", class: style });
    });
    add(group, "rect", "", { width, height, rx: 2, class: "frame" });
  }
}

// The address ends in the assembly line that is selected.
function followAddress() {
  const named = ofAssembly.get(Number(location.hash.slice(1)) - 1);
  const entry = named ?? entries.find(each => !each.note) ?? entries[0];
  if (!entry) say("note", "the module defines no function");
  else if (entry !== current) select(entry);
}

document.title = `${data.name} - Coddle`;
pane("name").textContent = data.name;
addEventListener("hashchange", followAddress);
addEventListener("resize", () => focus && draw(...focus));
addEventListener("keydown", event => {
  const next = entries[current?.index + { ArrowDown: 1, ArrowUp: -1 }[event.key]];
  if (next) { event.preventDefault(); select(next); }
});
followAddress();
