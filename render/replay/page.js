const PACE = 2000; // milliseconds for each step while playing

const byId = (id) => document.getElementById(id);

function make(tag, properties, ...children) {
  const element = Object.assign(document.createElement(tag), properties);
  element.append(...children);
  return element;
}

function bytesOf(id) {
  const text = atob(byId(id).textContent);
  const bytes = new Uint8Array(text.length);
  for (let n = 0; n < text.length; n++) bytes[n] = text.charCodeAt(n);
  return bytes;
}

const inflate = (bytes) => new Response(new Blob([bytes]).stream().pipeThrough(new DecompressionStream("deflate")));

const game = await inflate(bytesOf("game")).json();
const packed = bytesOf("plates");
const inks = new Uint32Array(
  Uint8Array.from({ length: 1024 }, (_, n) => (n % 4 < 3 ? game.palette[n - (n >> 2)] : 255)).buffer,
);

const unpacked = [];

function plate(number) {
  const [start, end] = game.plates.slice(number, number + 2);
  return (unpacked[number] ??= inflate(packed.subarray(start, end)).arrayBuffer());
}

// Paints a picture's layers, as atlas.py lists them.
async function picture([number, alt]) {
  const [width, height, layers] = game.pictures[number];
  const canvas = make("canvas", { width, height, role: "img", ariaLabel: alt });
  const pen = canvas.getContext("2d");
  const plates = await Promise.all(layers.map(([source]) => source < 0 || plate(source)));
  layers.forEach(([source, x, y, across, down], n) => {
    if (across < 1 || down < 1) return;
    const image = new ImageData(across, down);
    const pixels = new Uint32Array(image.data.buffer);
    if (source < 0) pixels.fill(inks[~source]);
    else new Uint8Array(plates[n]).forEach((ink, at) => (pixels[at] = inks[ink]));
    pen.putImageData(image, x, y);
  });
  return canvas;
}

// A scene's `html` was escaped when the page was written. Names are set here only as text.
function scene(number) {
  const { html, pictures } = game.scenes[number];
  return [...pictures.map(picture), ...(html ? [make("div", { innerHTML: html })] : [])];
}

const last = game.steps.length - 1;
let [at, tab, timer, expanded, drawing] = [0, 0, null, false, null];

const scores = game.players.map(() => make("b"));
const tabs = [
  byId("tabs").firstChild,
  ...game.players.map(({ name, badge }, seat) => {
    const standing = make("span", {}, make("img", { src: badge, alt: "" }), scores[seat]);
    return make("button", { title: name }, make("bdi", {}, name), standing);
  }),
];

function label(id, on) {
  byId(id).textContent = byId(id).dataset[on ? "on" : "off"];
}

function fitStory() {
  byId("log").classList.toggle("expanded", expanded);
  label("more", expanded);
  byId("more").hidden = true;
  byId("more").hidden = !expanded && byId("story").scrollHeight <= byId("story").clientHeight + 1;
}

async function show() {
  const step = game.steps[at];
  const count = `${at + 1} / ${last + 1}`;
  byId("story").innerHTML = step.story;
  byId("story").scrollTop = 0;
  byId("heading").textContent = step.heading;
  byId("count").textContent = count;
  Object.assign(byId("slider"), { max: last + 1, value: at + 1, ariaValueText: `${count}: ${step.heading}` });
  scores.forEach((score, seat) => (score.textContent = step.scores[seat]));
  tabs.forEach((button, n) => (button.ariaPressed = n === tab));
  byId("first").ariaDisabled = byId("back").ariaDisabled = at === 0;
  byId("next").ariaDisabled = byId("last").ariaDisabled = at === last;
  label("play", timer);
  byId("board").ariaBusy = true;
  const mine = (drawing = Promise.all(step.tabs[tab].flatMap(scene)));
  const parts = await mine;
  if (mine !== drawing) return; // a later step has been asked for
  byId("board").replaceChildren(...parts);
  byId("board").ariaBusy = false;
  fitStory();
}

function go(step, playing = false) {
  clearTimeout(timer);
  at = Math.max(0, Math.min(last, step));
  timer = playing && at < last ? setTimeout(() => go(at + 1, true), PACE) : null;
  show();
}

function look(n) {
  tab = n;
  show();
}

const controls = {
  first: () => go(0),
  back: () => go(at - 1),
  play: () => (timer ? go(at) : go(at < last ? at + 1 : 0, true)),
  next: () => go(at + 1),
  last: () => go(last),
  more: () => {
    expanded = !expanded;
    fitStory();
  },
};
const keys = {
  Home: controls.first,
  ArrowLeft: controls.back,
  p: controls.play,
  P: controls.play,
  ArrowRight: controls.next,
  End: controls.last,
  ...tabs.map((_, n) => () => look(n)),
};

for (const [id, act] of Object.entries(controls)) byId(id).onclick = act;
tabs.forEach((button, n) => (button.onclick = keys[n]));
byId("tabs").append(...tabs);
byId("slider").oninput = (event) => go(event.target.value - 1);
window.onresize = fitStory;
document.onkeydown = (event) => {
  if (event.altKey || event.ctrlKey || event.metaKey || !keys[event.key]) return;
  event.preventDefault();
  keys[event.key]();
};
show();
