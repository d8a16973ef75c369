// Draws the floor plan, and whoever and whatever is in it. The map's y runs up, and the picture's down.

import { $, called, element, post, reporting, toMs } from "./page.js";

const BUBBLE_MS = 25_000;
const MOST_BUBBLES = 3;
const NAME_PX = 12;
const LARGEST_LETTER_M = 0.7;
const MOST_NAMED = 4;
const FACES = { asleep: "(-_-)", thinking: "(°_°)", neutral: "(•_•)", happy: "(^_^)", curious: "(•o•)", sorry: "(._.)", concerned: "(•~•)" };

let floor, unit, layer;
const movers = new Map();
const things = new Map();

function shape(tag, attributes, parent, text) {
  const made = document.createElementNS("http://www.w3.org/2000/svg", tag);
  for (const [name, value] of Object.entries(attributes)) made.setAttribute(name, value);
  if (text) made.textContent = text;
  parent.append(made);
  return made;
}

function bounds(boxes) {
  const edge = (index, pick) => boxes.reduce((best, box) => pick(best, box[index]), boxes[0][index]);
  return [edge(0, Math.min), edge(1, Math.min), edge(2, Math.max), edge(3, Math.max)];
}

export function drawFloor(plan = floor) {
  floor = plan;
  const house = $("house");
  const rooms = Object.entries(plan.rooms).filter(([, room]) => room.boxes.length);
  const [x0, y0, x1, y1] = bounds(rooms.flatMap(([, room]) => room.boxes));
  house.replaceChildren();
  movers.clear();
  things.clear();
  house.setAttribute("viewBox", `${x0 - 0.2} ${-y1 - 0.2} ${x1 - x0 + 0.4} ${y1 - y0 + 0.4}`);
  // Lettering keeps its size on the screen, whatever the size of the home.
  unit = Math.min(NAME_PX / house.getScreenCTM().a, (x1 - x0) / 30, LARGEST_LETTER_M);
  house.setAttribute("font-size", unit);
  rooms.forEach(([, room], index) => {
    const d = room.boxes.map(([a, b, c, e]) => `M${a} ${-b}H${c}V${-e}H${a}Z`).join("");
    const drawn = shape("path", { d, class: room.boxes.length > 1 ? "room mapped" : "room" }, house);
    drawn.style.setProperty("--shade", `${15 + (index % 4) * 12}%`);
  });
  // A map shows its own doorways.
  const doors = rooms.every(([, room]) => room.boxes.length === 1) ? plan.doors : [];
  for (const { at: [x, y], width_m: width } of doors) {
    const isUpright = rooms.some(([, { boxes: [box] }]) => box[1] < y && y < box[3] && Math.abs(box[0] - x) < 0.11);
    const [w, h] = isUpright ? [0.16, width] : [width, 0.16];
    shape("rect", { x: x - w / 2, y: -y - h / 2, width: w, height: h, class: "door" }, house);
  }
  for (const [name, room] of rooms) {
    const box = room.boxes.length > 1 ? null : room.boxes[0];
    const [x, y] = box ? [(box[0] + box[2]) / 2, box[3] - unit] : room.place;
    shape("text", { x, y: -y, class: "room-name" }, house, name);
    Object.keys(plan.objects)
      .filter((thing) => plan.objects[thing].room === name)
      .forEach((thing, row) => drawThing(thing, x, (box ? box[1] : y - 3 * unit) + unit * (1.4 + 2.1 * row)));
  }
  for (const [x, y] of Object.values(plan.docks)) shape("circle", { cx: x, cy: -y, r: 1.1 * unit, class: "dock" }, house);
  layer = shape("g", {}, house);
}

function drawThing(name, x, y) {
  const group = shape("g", { class: "thing", transform: `translate(${x} ${-y})` }, $("house"));
  const thing = { group, box: shape("rect", { y: -0.9 * unit, height: 1.8 * unit, rx: unit / 2 }, group), label: shape("text", {}, group) };
  const change = reporting(() => {
    const states = floor.objects[name].states;
    const state = states[(states.indexOf(thing.state) + 1) % states.length];
    if (group.hasAttribute("tabindex")) return post("steer", { object: name, state });
  });
  group.addEventListener("click", change);
  group.addEventListener("keydown", (event) => {
    if (event.key !== "Enter" && event.key !== " ") return;
    event.preventDefault();
    change();
  });
  things.set(name, thing);
}

function place(kind, name, [x, y]) {
  const key = `${kind} ${name}`;
  if (!movers.has(key)) {
    const route = shape("polyline", { class: "route" }, layer);
    const group = shape("g", { class: kind }, layer);
    shape("title", {}, group, name);
    shape("circle", { r: (kind === "robot" ? 0.75 : 0.6) * unit }, group);
    shape("text", { y: 1.45 * unit, class: "name" }, group, name);
    movers.set(key, { group, route });
  }
  movers.get(key).group.style.transform = `translate(${x}px, ${-y}px)`;
  return movers.get(key);
}

export function drawHouse({ house, talk, at, mode }) {
  const shown = new Set();
  const places = new Map();
  for (const [name, person] of Object.entries(house.people).filter(([, each]) => each.room)) {
    const mover = place("person", name, person.at);
    const crowd = Object.values(house.people).filter((other) => other.room === person.room).length;
    mover.group.classList.toggle("crowded", crowd > MOST_NAMED);
    shown.add(mover);
    places.set(name, person.at);
  }
  for (const [name, { route }] of Object.entries(house.robots)) {
    const robot = place("robot", name, route[0]);
    robot.route.setAttribute("points", route.map(([x, y]) => `${x},${-y}`).join(" "));
    shown.add(robot);
    places.set(name, route[0]);
  }
  for (const [key, mover] of movers) {
    if (shown.has(mover)) continue;
    mover.group.remove();
    mover.route.remove();
    movers.delete(key);
  }
  for (const [name, thing] of things) {
    thing.state = house.objects[name];
    thing.label.textContent = `${name}: ${thing.state ?? "?"}`;
    const width = thing.label.getComputedTextLength() + unit;
    thing.box.setAttribute("x", -width / 2);
    thing.box.setAttribute("width", width);
    thing.group.classList.toggle("changed", Boolean(thing.state) && thing.state !== floor.objects[name].states[0]);
    if (mode !== "simulation") continue;
    thing.group.setAttribute("tabindex", 0);
    thing.group.setAttribute("role", "button");
  }
  const driving = Object.entries(house.robots).filter(([, robot]) => robot.reason);
  const away = Object.keys(house.people).filter((name) => !house.people[name].room);
  const notes = [...driving.map(([name, robot]) => `${name} is ${robot.reason}.`), away.length ? `${mode === "live" ? "Out of sight" : "Away"}: ${away.join(", ")}.` : ""];
  $("doing").textContent = notes.join(" ") || "\u00a0";
  const faces = Object.entries(house.robots).filter(([, robot]) => robot.face);
  $("face").textContent = faces.map(([name, { face }]) => describeFace(name, face)).join(" ") || "\u00a0";
  drawBubbles(talk.filter((line) => toMs(at) - toMs(line.time) < BUBBLE_MS && places.has(line.speaker)), places);
}

function describeFace(name, { state, expression, person }) {
  const notes = [state, expression !== "neutral" && `looks ${expression}`, person && `faces ${called(person)}`];
  return `${FACES[state] ?? FACES[expression] ?? ""} ${name} is ${notes.filter(Boolean).join(", ")}.`;
}

function drawBubbles(lines, places) {
  const stage = $("stage").getBoundingClientRect();
  const taken = [];
  $("bubbles").replaceChildren();
  for (const line of [...new Map(lines.map((each) => [each.speaker, each])).values()].slice(-MOST_BUBBLES).reverse()) {
    const [x, y] = places.get(line.speaker);
    const point = new DOMPoint(x, -y - unit).matrixTransform($("house").getScreenCTM());
    const words = line.hidden ? "…" : line.text.replace(/^(.{110}).{4,}$/su, "$1…");
    const bubble = element("div", line.by_robot ? "bubble robot" : "bubble", words);
    $("bubbles").append(bubble);
    const { offsetWidth: width, offsetHeight: height } = bubble;
    const left = Math.max(0, Math.min(point.x - stage.left - width / 2, stage.width - width));
    let top = point.y - stage.top - height;
    for (const other of taken) {
      if (left < other.left + other.width && other.left < left + width && top + height > other.top && top < other.top + other.height) top = other.top - height - 4;
    }
    taken.push({ left, top, width, height });
    Object.assign(bubble.style, { left: `${left}px`, top: `${Math.max(0, top)}px` });
  }
}
