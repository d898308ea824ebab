// What all the pages share: the types of the data, loading it, and making elements.
// Names and logs come from strangers, so text only ever becomes a text node.
"use strict";

/** @typedef {{moves?: number, blocked?: number, wasted?: number, invalid?: number}} MoveCounts */

/**
 * @typedef {object} Standing
 * @property {number} id
 * @property {number} rank
 * @property {string} name
 * @property {number} rating
 * @property {number} error
 * @property {number} best_rank
 * @property {number} worst_rank
 * @property {number} wins
 * @property {number} draws
 * @property {number} losses
 * @property {number} mean_score
 * @property {number} moves
 * @property {number} blocked
 * @property {number} wasted
 * @property {number} invalid
 * @property {string} first_invalid
 * @property {number} faults
 * @property {string | null} fault
 * @property {[opponent: number, wins: number, draws: number, losses: number][]} against
 */

/**
 * @typedef {object} Tournament
 * @property {string} game
 * @property {string} seed
 * @property {string} system
 * @property {number} rounds
 * @property {number} games
 * @property {boolean} unfinished
 * @property {string[]} engines
 * @property {string} order_warning
 * @property {string} error_warning
 * @property {Standing[]} standings Best first.
 * @property {{file: string, reason: string}[]} skipped
 */

/** @typedef {MoveCounts & {score: number, fault: string | null, stack?: string[], advice?: string}} Player */

/**
 * @typedef {Player & {number: number, round: number, seat: number, points: number | null, opponent: number | null,
 *   opponent_score: number | null, logged: boolean}} BotGame One game as one of its bots saw it.
 */

/** @typedef {[move: number, text: string][]} Log */

/**
 * @typedef {object} Game
 * @property {string} seed
 * @property {number} round
 * @property {number} ticks
 * @property {number | null} winner
 * @property {number[]} bots
 * @property {Player[]} players
 * @property {Log[]} logs
 * @property {PackedFilm} [film]
 */

/** @typedef {Node | string | null | undefined | false} Child */

/** @type {Map<string, unknown>} */
const received = new Map();

/**
 * Each data file calls this.
 * @type {(name: string, data: unknown) => void}
 */
function receive(name, data) {
  received.set(name, data);
}

/** @type {(name: string) => Promise<any>} */
function load(name) {
  return new Promise((resolve, reject) => {
    const script = make("script", { src: `report-files/${name}.js` });
    script.onerror = () => reject(new Error(`The report has no file report-files/${name}.js.`));
    script.onload = () => {
      resolve(received.get(name));
      script.remove();
    };
    document.head.append(script);
  });
}

/** @type {<E extends Element>(element: E, attributes: Record<string, string | number>, children: Child[]) => E} */
function filled(element, attributes, children) {
  for (const [name, value] of Object.entries(attributes)) {
    element.setAttribute(name, String(value));
  }
  for (const child of children) {
    if (child) {
      element.append(child);
    }
  }
  return element;
}

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Record<string, string | number>} attributes
 * @param {(Child | Child[])[]} children
 */
function make(tag, attributes = {}, ...children) {
  return filled(document.createElement(tag), attributes, children.flat());
}

/** @type {(tag: string, attributes: Record<string, string | number>, ...children: Child[]) => SVGElement} */
function makeSvg(tag, attributes, ...children) {
  return filled(document.createElementNS("http://www.w3.org/2000/svg", tag), attributes, children);
}

/** @typedef {[title: string, className: string, tip?: string]} Column */

/** @type {(columns: Column[], rows: (Child | Child[])[][]) => HTMLElement} */
function makeTable(columns, rows) {
  const head = columns.map(([title, className, tip]) => make("th", { class: className, title: tip ?? "" }, title));
  const body = rows.map((row) => make("tr", {}, row.map((cell, place) => make("td", { class: columns[place][1] }, cell))));
  return make("div", { class: "scroller" }, make("table", {}, make("thead", {}, make("tr", {}, head)), make("tbody", {}, body)));
}

const numberFormat = new Intl.NumberFormat("en", { maximumFractionDigits: 0 });
/** @type {(number: number) => string} */
const whole = (number) => numberFormat.format(number);

/** @type {(count: number, noun: string) => string} */
const counted = (count, noun) => `${whole(count)} ${noun}${count === 1 ? "" : "s"}`;

/** @type {(count: number | undefined, all: number | undefined) => string} */
function share(count = 0, all = 0) {
  const percent = (100 * count) / all;
  return all === 0 ? "–" : count > 0 && percent < 1 ? "<1%" : `${percent.toFixed(0)}%`;
}

/** @type {(bot: Standing) => HTMLElement} */
const botLink = (bot) => make("a", { href: `#bot=${bot.id}`, class: "name" }, bot.name);

/** @type {(tournament: Tournament) => Map<number, Standing>} */
const botsById = (tournament) => new Map(tournament.standings.map((bot) => [bot.id, bot]));

/** @type {(kind: "warning" | "fault" | "good", ...children: (Child | Child[])[]) => HTMLElement} */
const notice = (kind, ...children) => make("div", { class: `notice ${kind}` }, ...children);

/** @type {(player: Player, ...more: Child[]) => HTMLElement} */
function faultNotice(player, ...more) {
  const calls = (player.stack ?? []).map((call, depth) => `${depth === 0 ? "in" : "called by"} ${call}`);
  return notice(
    "fault",
    make("strong", {}, player.fault),
    calls.length > 0 && make("pre", {}, calls.join("\n")),
    player.advice && make("p", {}, player.advice),
    more,
  );
}

/**
 * What became of a bot's moves.
 * @type {(counts: MoveCounts, game: string) => Child}
 */
function movesBar({ moves = 0, blocked = 0, wasted = 0, invalid = 0 }, game) {
  /** @type {[kind: string, count: number, label: string][]} */
  const parts =
    game === "territory"
      ? [
          ["claimed", moves - wasted - blocked - invalid, "claimed a cell"],
          ["wasted", wasted, "wasted on its own land"],
          ["blocked", blocked, "blocked"],
        ]
      : [["claimed", moves - invalid, "valid"]];
  parts.push(["invalid", invalid, "invalid"]);
  const bar = parts.map(([kind, count]) => {
    const part = make("span", { class: kind });
    part.style.flexGrow = String(count);
    return part;
  });
  const key = parts.map(([kind, count, label]) =>
    make("span", { title: counted(count, "move") }, make("i", { class: kind }), `${share(count, moves)} ${label}`),
  );
  return moves > 0 && make("div", { class: "moves" }, make("div", { class: "bar" }, bar), make("div", { class: "key" }, key));
}

/**
 * Each line leads to its move.
 * @type {(log: Log, game: number) => HTMLElement[]}
 */
const logLines = (log, game) =>
  log.map(([move, text]) =>
    make(
      "div",
      { class: "line" },
      make("a", { href: `#game=${game}&move=${move}`, "data-move": move }, whole(move)),
      make("span", {}, text.replace(/\n$/, "")),
    ),
  );
