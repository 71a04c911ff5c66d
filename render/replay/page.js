const PACE = 2000; // milliseconds for each step while playing

const byId = (id) => document.getElementById(id);

function make(tag, properties, ...children) {
  const element = Object.assign(document.createElement(tag), properties);
  element.append(...children);
  return element;
}

function unpack(id) {
  const text = atob(byId(id).textContent);
  const bytes = new Uint8Array(text.length);
  for (let n = 0; n < text.length; n++) bytes[n] = text.charCodeAt(n);
  return new Response(new Blob([bytes]).stream().pipeThrough(new DecompressionStream("deflate")));
}

const game = await unpack("game").json();
const tiles = new Uint8Array(await unpack("tiles").arrayBuffer());
const layout = new Int32Array(await unpack("layout").arrayBuffer());
for (let n = 1; n < layout.length; n++) layout[n] += layout[n - 1];
const inks = new Uint32Array(
  Uint8Array.from({ length: 1024 }, (_, n) => (n % 4 < 3 ? game.palette[n - (n >> 2)] : 255)).buffer,
);

// Puts a picture together again, as mosaic.py took it apart.
function picture([number, alt]) {
  const [width, height, start] = game.pictures[number];
  const [across, down] = game.tile;
  const [columns, rows] = [Math.ceil(width / across), Math.ceil(height / down)];
  const image = new ImageData(columns * across, rows * down);
  const pixels = new Uint32Array(image.data.buffer);
  for (let column = 0; column < columns; column++) {
    for (let y = 0; y < height; y++) {
      const from = (layout[start + column * rows + Math.floor(y / down)] * down + (y % down)) * across;
      const to = (y * columns + column) * across;
      for (let x = 0; x < across; x++) pixels[to + x] = inks[tiles[from + x]];
    }
  }
  const canvas = make("canvas", { width, height, role: "img", ariaLabel: alt });
  canvas.getContext("2d").putImageData(image, 0, 0);
  return canvas;
}

// A scene's `html` was escaped when the page was written. Names are set here only as text.
function scene(number) {
  const { html, pictures } = game.scenes[number];
  return [...pictures.map(picture), ...(html ? [make("div", { innerHTML: html })] : [])];
}

const last = game.steps.length - 1;
let [at, tab, timer] = [0, 0, null];

const scores = game.players.map(() => make("b"));
const tabs = [
  make("button", {}, "Table"),
  ...game.players.map(({ name, badge }, seat) => {
    const standing = make("span", {}, make("img", { src: badge, alt: "" }), scores[seat]);
    return make("button", { title: name }, make("bdi", {}, name), standing);
  }),
];

function show() {
  const step = game.steps[at];
  const count = `${at + 1} of ${last + 1}`;
  byId("story").innerHTML = step.story;
  byId("story").scrollTop = 0;
  byId("board").replaceChildren(...step.tabs[tab].flatMap(scene));
  byId("heading").textContent = step.heading;
  byId("count").textContent = count;
  Object.assign(byId("slider"), { max: last + 1, value: at + 1, ariaValueText: `${count}: ${step.heading}` });
  scores.forEach((score, seat) => (score.textContent = step.scores[seat]));
  tabs.forEach((button, n) => (button.ariaPressed = n === tab));
  byId("first").ariaDisabled = byId("back").ariaDisabled = at === 0;
  byId("next").ariaDisabled = byId("last").ariaDisabled = at === last;
  byId("play").textContent = timer ? "Pause" : "Play";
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
document.onkeydown = (event) => {
  if (event.altKey || event.ctrlKey || event.metaKey || !keys[event.key]) return;
  event.preventDefault();
  keys[event.key]();
};
show();
