// One game's page: the field, a scrubber, the score graph, and the bots' logs.
"use strict";

/** Plays a film and tells its listeners which frame is on show. */
class Projector {
  /**
   * @param {Film} film
   * @param {number} ticksASecond
   */
  constructor(film, ticksASecond) {
    this.film = film;
    this.ticksASecond = ticksASecond;
    this.speed = 1;
    this.last = film.frames.length - 1;
    this.frame = this.last;
    /** The request for the next picture while it plays, or 0. */
    this.playing = 0;
    /** @type {((frame: Frame) => void)[]} */
    this.listeners = [];
  }

  /** @param {number} frame */
  show(frame) {
    this.frame = Math.max(0, Math.min(frame, this.last));
    this.listeners.forEach((listener) => listener(this.film.frames[this.frame]));
  }

  /** @param {number} frame */
  pauseAt(frame) {
    cancelAnimationFrame(this.playing);
    this.playing = 0;
    this.show(frame);
  }

  toggle() {
    if (this.playing) {
      this.pauseAt(this.frame);
      return;
    }
    let tick = this.frame === this.last ? 0 : this.film.frames[this.frame].tick;
    let before = performance.now();
    const advance = () => {
      const now = performance.now();
      tick += (Math.min(now - before, 100) / 1000) * this.ticksASecond * this.speed;
      before = now;
      const frame = this.film.frameAt(tick);
      this.playing = frame < this.last ? requestAnimationFrame(advance) : 0;
      this.show(frame);
    };
    advance();
  }
}

/** @type {(projector: Projector) => HTMLElement} */
function fieldCanvas(projector) {
  const { width, height } = projector.film.packed;
  const pixels = 1200 / Math.max(width, height);
  const canvas = make("canvas", { width: Math.round(width * pixels), height: Math.round(height * pixels) });
  canvas.onclick = () => projector.toggle();
  projector.listeners.push(() => projector.film.draw(canvas, projector.frame));
  return make("div", { class: "field" }, canvas);
}

/** @type {(projector: Projector, describe: (tick: number) => string) => HTMLElement} */
function transport(projector, describe) {
  const play = make("button", { class: "play", title: "Space" });
  play.onclick = () => projector.toggle();
  const [back, on] = [-1, 1].map((step) => {
    const label = step < 0 ? "One step back" : "One step on";
    const button = make("button", { title: `${label} (${step < 0 ? "←" : "→"})`, "aria-label": label }, step < 0 ? "‹" : "›");
    button.onclick = () => projector.pauseAt(projector.frame + step);
    return button;
  });
  const speeds = [0.05, 0.25, 1, 4, 16];
  const speed = make("select", { "aria-label": "Speed" }, speeds.map((times) => make("option", {}, `${times}×`)));
  speed.selectedIndex = speeds.indexOf(1);
  speed.onchange = () => (projector.speed = speeds[speed.selectedIndex]);
  const scrubber = make("input", { type: "range", min: 0, max: projector.last, "aria-label": "The moment of the game" });
  scrubber.oninput = () => projector.pauseAt(scrubber.valueAsNumber);
  const clock = make("output");
  projector.listeners.push(({ tick }) => {
    scrubber.valueAsNumber = projector.frame;
    clock.textContent = describe(tick);
    play.textContent = projector.playing ? "Pause" : "Play";
  });
  return make("div", { class: "transport" }, scrubber, play, back, on, speed, clock);
}

/** @type {(projector: Projector, sides: number) => HTMLElement} */
function scoreGraph(projector, sides) {
  const { frames } = projector.film;
  const [width, height] = [600, 200];
  const length = Math.max(frames[projector.last].tick, 1);
  const top = frames.reduce((most, { scores }) => Math.max(most, ...scores), 1);
  const samples = frames.filter((_, place) => place % Math.ceil(frames.length / width) === 0 || place === projector.last);
  const lines = Array.from({ length: sides }, (_, side) => {
    const points = samples.map(({ tick, scores }) => `${(width * tick) / length},${height * (1 - scores[side] / top)}`);
    return makeSvg("polyline", { class: `seat-${side}`, points: points.join(" ") });
  });
  const cursor = makeSvg("line", { class: "cursor", y1: 0, y2: height });
  const rules = [0, 0.5, 1].map((part) => makeSvg("line", { x1: 0, x2: width, y1: part * height, y2: part * height }));
  const shape = { viewBox: `0 0 ${width} ${height}`, preserveAspectRatio: "none", role: "img", "aria-label": "Score graph" };
  const graph = makeSvg("svg", shape, ...rules, ...lines, cursor);
  graph.onpointerdown = graph.onpointermove = (event) => {
    if (event.buttons === 1) {
      const box = graph.getBoundingClientRect();
      projector.pauseAt(projector.film.frameAt((length * (event.clientX - box.left)) / box.width));
    }
  };
  projector.listeners.push(({ tick }) => ["x1", "x2"].forEach((end) => cursor.setAttribute(end, `${(width * tick) / length}`)));
  const scale = [top, top / 2, 0].map((score) => make("span", {}, whole(score)));
  return make("div", { class: "graph" }, make("div", { class: "scale" }, scale), graph);
}

/**
 * Follows the game, and greys out what is yet to come.
 * @type {(projector: Projector, log: Log, number: number) => HTMLElement}
 */
function followingLog(projector, log, number) {
  const lines = logLines(log, number);
  const box = make("div", { class: "log", tabindex: 0 }, make("div", {}, lines));
  box.onclick = (event) => {
    const move = event.target instanceof HTMLElement && event.target.dataset.move;
    if (move) {
      event.preventDefault();
      projector.pauseAt(projector.film.frameAt(Number(move)));
    }
  };
  /** @type {HTMLElement | undefined} */
  let latest;
  let written = lines.length;
  projector.listeners.push(({ tick }) => {
    const later = log.findIndex(([move]) => move > tick);
    const now = later < 0 ? lines.length : later;
    lines.slice(Math.min(now, written), Math.max(now, written)).forEach((line) => line.classList.toggle("later", now < written));
    written = now;
    latest?.classList.remove("latest");
    latest = lines[now - 1];
    latest?.classList.add("latest");
    box.scrollTop = latest ? latest.offsetTop + latest.offsetHeight - 0.7 * box.clientHeight : 0;
  });
  return box;
}

/** @type {(game: Game, seat: number, bot: Standing, projector: Projector | undefined) => HTMLElement} */
function scoreCard(game, seat, bot, projector) {
  const score = make("strong", { class: "score" }, whole(game.players[seat].score));
  const detail = make("small");
  projector?.listeners.push(({ scores, lives }) => {
    const won = projector.frame === projector.last && game.winner === seat;
    score.textContent = whole(scores[seat]);
    detail.textContent = [won && "wins", lives[seat] >= 0 && `${lives[seat]} ${lives[seat] === 1 ? "life" : "lives"}`]
      .filter(Boolean)
      .join(", ");
  });
  return make("div", { class: `tile seat-${seat}` }, botLink(bot), score, detail);
}

/** @type {(projector: Projector, leaving: AbortSignal) => void} */
function followKeys(projector, leaving) {
  const onKey = (/** @type {KeyboardEvent} */ event) => {
    const step = event.shiftKey ? 100 : 1;
    const move = { ArrowLeft: -step, ArrowRight: step }[event.key];
    const focus = event.target instanceof Element ? event.target.tagName : "";
    if (event.altKey || event.ctrlKey || event.metaKey || focus === "SELECT") {
      return;
    }
    if (move) {
      event.preventDefault();
      projector.pauseAt(projector.frame + move);
    } else if (event.key === " " && focus !== "BUTTON") {
      event.preventDefault();
      projector.toggle();
    }
  };
  addEventListener("keydown", onKey, { signal: leaving });
  leaving.addEventListener("abort", () => cancelAnimationFrame(projector.playing));
}

/**
 * It opens on the last frame, unless a move is given. Call `start` once it is in the document.
 * @type {(tournament: Tournament, number: number, move: number, leaving: AbortSignal) =>
 *   Promise<{children: Child[], start: () => void}>}
 */
async function gamePage(tournament, number, move, leaving) {
  /** @type {Game} */
  const game = await load(`games/${number}`);
  const byId = botsById(tournament);
  const bots = game.bots.map((id) => /** @type {Standing} */ (byId.get(id)));
  const territory = tournament.game === "territory";
  const film = game.film && new Film(game.film, await unpackNumbers(game.film.frames));
  const projector = film && new Projector(film, territory ? 240 : 60);
  const time = (/** @type {number} */ tick) => `${Math.floor(tick / 3600)}:${`${Math.floor(tick / 60) % 60}`.padStart(2, "0")}`;
  const describe = (/** @type {number} */ tick) =>
    territory ? `Move ${whole(tick)} of ${whole(game.ticks)}` : `${time(tick)} of ${time(game.ticks)}, move ${whole(tick)}`;

  const seats = game.players.map((player, seat) => {
    const log = game.logs[seat] ?? [];
    // The game's own opponents count no moves and keep no log.
    if (!player.moves && !player.fault && log.length === 0) {
      return null;
    }
    return make(
      "section",
      { class: `seat-${seat}` },
      make("h2", { class: "name" }, bots[seat].name),
      movesBar(player, tournament.game),
      player.fault && faultNotice(player),
      log.length > 0 && projector && followingLog(projector, log, number),
    );
  });
  const twin = number % 2 === 1 ? number + 1 : number - 1;
  const children = [
    make(
      "div",
      { class: "heading" },
      make("h1", {}, `Game ${number}`),
      make(
        "p",
        { class: "facts" },
        `Round ${game.round} · seed ${game.seed} · `,
        make("a", { href: `#game=${twin}` }, bots.length === 2 ? "with seats swapped" : "the opponent's game"),
      ),
    ),
    make(
      "div",
      { class: "viewer" },
      projector
        ? make("div", { class: "stage" }, fieldCanvas(projector), transport(projector, describe))
        : notice("warning", "This game's replay is missing or damaged, so only its result is here."),
      make(
        "div",
        { class: "side" },
        make("div", { class: "tiles" }, bots.map((bot, seat) => scoreCard(game, seat, bot, projector))),
        projector && scoreGraph(projector, bots.length),
        seats,
      ),
    ),
  ];
  const start = () => {
    if (projector) {
      followKeys(projector, leaving);
      projector.show(projector.film.frameAt(move));
    }
  };
  return { children, start };
}
