// The front page.
"use strict";

/**
 * A dot at the rating on a bar for its interval.
 * @type {(bot: Standing, low: number, high: number) => HTMLElement}
 */
function errorBar(bot, low, high) {
  const along = (/** @type {number} */ rating) => `${(100 * (rating - low)) / (high - low)}%`;
  const [mean, bar, dot] = ["mean", "range", "dot"].map((name) => make("span", { class: name }));
  mean.style.left = along(1500);
  bar.style.left = along(bot.rating - bot.error);
  bar.style.width = along(low + 2 * bot.error);
  dot.style.left = along(bot.rating);
  const title = `${Math.round(bot.rating - bot.error)} to ${Math.round(bot.rating + bot.error)}`;
  return make("div", { class: "error-bar", title, role: "img", "aria-label": title }, mean, bar, dot);
}

/** @type {(bot: Standing) => string} */
const rankRange = (bot) => (bot.best_rank === bot.worst_rank ? `${bot.rank}` : `${bot.best_rank}–${bot.worst_rank}`);

/** @type {(tournament: Tournament) => HTMLElement} */
function standingsTable({ standings, game }) {
  const low = Math.min(...standings.map((bot) => bot.rating - bot.error));
  const high = Math.max(...standings.map((bot) => bot.rating + bot.error));
  const territory = game === "territory";
  /** @type {Column[]} */
  const moveColumns = [
    ["Blocked", "number extra", "Moves into the edge or the other bot's land"],
    ["Wasted", "number extra", "Moves onto its own land"],
  ];
  const table = makeTable(
    [
      ["", "rank"],
      ["Bot", "bot"],
      ["Rating", "number", "400 ahead wins ten games for each that it loses"],
      ["95% interval", "chart"],
      ["Could be", "number", "The ranks that more games could give it"],
      ["Won", "number"],
      ["Drawn", "number extra"],
      ["Lost", "number"],
      ["Score", "number extra", "Its mean score"],
      ...(territory ? moveColumns : []),
    ],
    standings.map((bot) => [
      `${bot.rank}`,
      [
        botLink(bot),
        bot.faults > 0 && make("span", { class: "tag fault", title: bot.fault ?? "" }, counted(bot.faults, "fault")),
        bot.invalid > 0 &&
          make("span", { class: "tag warning", title: bot.first_invalid }, `${share(bot.invalid, bot.moves)} invalid`),
      ],
      [make("strong", {}, `${Math.round(bot.rating)}`), make("small", {}, `±${Math.round(bot.error)}`)],
      errorBar(bot, low, high),
      rankRange(bot),
      ...[bot.wins, bot.draws, bot.losses, bot.mean_score].map(whole),
      ...(territory ? [share(bot.blocked, bot.moves), share(bot.wasted, bot.moves)] : []),
    ]),
  );
  table.classList.add("standings");
  return table;
}

/** @type {(table: HTMLElement, standings: Standing[]) => HTMLElement} */
function searchBox(table, standings) {
  const box = make("input", { type: "search", placeholder: "Find a bot", "aria-label": "Find a bot" });
  box.oninput = () =>
    table.querySelectorAll("tbody tr").forEach((row, place) => {
      row.toggleAttribute("hidden", !standings[place].name.toLowerCase().includes(box.value.trim().toLowerCase()));
    });
  return box;
}

/** @type {(tournament: Tournament) => Child[]} */
function standingsPage(tournament) {
  const { standings, skipped } = tournament;
  const table = standingsTable(tournament);
  const facts = [
    counted(standings.length, "bot"),
    counted(tournament.games, "game"),
    `${tournament.system === "swiss" ? "Swiss" : "round robin"}, ${counted(tournament.rounds, "round")}`,
    `seed ${tournament.seed}`,
    ...tournament.engines,
  ];
  return [
    make("div", { class: "heading" }, make("h1", {}, "Standings"), standings.length > 12 && searchBox(table, standings)),
    make("p", { class: "facts" }, facts.join(" · ")),
    tournament.unfinished && notice("warning", "The tournament is not finished."),
    tournament.order_warning
      ? notice("warning", tournament.order_warning)
      : notice("good", "The order is reliable: each bot is clearly ahead of the next."),
    tournament.error_warning && notice("warning", tournament.error_warning),
    table,
    make(
      "p",
      { class: "facts" },
      "The mean rating is 1500, and a bot that is 400 ahead wins ten games for each that it loses. " +
        "Choose a bot to see its faults, logs and games.",
    ),
    skipped.length > 0 && make("h2", {}, "Files that did not play"),
    skipped.length > 0 &&
      makeTable(
        [
          ["File", "bot"],
          ["Why", "text"],
        ],
        skipped.map(({ file, reason }) => [file, reason]),
      ),
  ];
}
