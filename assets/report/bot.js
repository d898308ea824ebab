// One bot's page.
"use strict";

/**
 * One notice for each kind of fault, however many games it struck in.
 * @type {(games: BotGame[]) => HTMLElement[]}
 */
function faultNotices(games) {
  /** @type {Map<string, BotGame[]>} */
  const kinds = new Map();
  for (const game of games.filter(({ fault }) => fault)) {
    const kind = `${game.fault}`.replace(/message [\d,]+\)$/, "");
    kinds.set(kind, kinds.get(kind) ?? []);
    kinds.get(kind)?.push(game);
  }
  const mostKinds = 10;
  return [...kinds.values()].slice(0, mostKinds).map((struck) => {
    const [first] = struck;
    const link = make("a", { href: `#game=${first.number}&move=${first.moves ?? 0}` }, `See it in game ${first.number}`);
    return faultNotice(first, make("p", {}, `It happened in ${counted(struck.length, "game")}. `, link));
  });
}

/** @type {(game: BotGame) => string} */
const outcomeOf = (game) => (game.points === null ? "unfinished" : ["lost", "drew", "won"][game.points]);

/** @type {(tournament: Tournament, games: BotGame[]) => HTMLElement} */
function gamesTable(tournament, games) {
  const bots = botsById(tournament);
  /** @type {(keyof MoveCounts)[]} */
  const counts = tournament.game === "territory" ? ["blocked", "wasted", "invalid"] : ["invalid"];
  return makeTable(
    [
      ["Game", "watch"],
      ["Round", "number extra"],
      ["Result", "result"],
      ["Against", "bot"],
      ["Score", "number"],
      ["Theirs", "number"],
      ...counts.map((count) => /** @type {Column} */ ([count, "number extra"])),
    ],
    games.map((game) => {
      const opponent = bots.get(game.opponent ?? -1);
      return [
        make("a", { href: `#game=${game.number}` }, `▶\ufe0e ${game.number}`),
        whole(game.round),
        [
          make("strong", { class: outcomeOf(game) }, outcomeOf(game)),
          game.fault && make("span", { class: "tag fault", title: game.fault }, "fault"),
        ],
        opponent && [botLink(opponent), make("small", {}, `rank ${opponent.rank}`)],
        whole(game.score),
        game.opponent_score === null ? "–" : whole(game.opponent_score),
        ...counts.map((count) => share(game[count], game.moves)),
      ];
    }),
  );
}

/**
 * It opens on a game that went wrong, if there is one.
 * @type {(games: BotGame[]) => Promise<Child[]>}
 */
async function logSection(games) {
  const logged = games.filter((game) => game.logged);
  if (logged.length === 0) {
    return [make("h2", {}, "Log"), make("p", { class: "facts" }, "These games hold no log of this bot.")];
  }
  const options = logged.map((game) => make("option", {}, `Game ${game.number}, ${outcomeOf(game)}`));
  const choice = make("select", { "aria-label": "The game whose log is shown" }, options);
  choice.selectedIndex = logged.indexOf(logged.find((game) => game.fault) ?? logged.find((game) => game.points === 0) ?? logged[0]);
  const box = make("div", { class: "log", tabindex: 0 });
  const show = async () => {
    const { number, seat } = logged[choice.selectedIndex];
    /** @type {Game} */
    const game = await load(`games/${number}`);
    if (number === logged[choice.selectedIndex].number) {
      box.replaceChildren(make("div", {}, logLines(game.logs[seat], number)));
    }
  };
  choice.onchange = show;
  await show();
  return [make("div", { class: "heading" }, make("h2", {}, "Log, by move"), choice), box];
}

/** @type {(tournament: Tournament, bot: Standing, opponent: Standing | undefined) => Promise<Child[]>} */
async function botPage(tournament, bot, opponent) {
  /** @type {BotGame[]} */
  const all = await load(`bots/${bot.id}`);
  const games = all.filter((game) => !opponent || game.opponent === opponent.id).sort((one, other) => one.round - other.round);
  const tiles = [
    ["Rank", `${bot.rank}`, bot.best_rank === bot.worst_rank ? `of ${tournament.standings.length}` : `could be ${rankRange(bot)}`],
    ["Rating", `${Math.round(bot.rating)}`, `±${Math.round(bot.error)}`],
    ["Won", whole(bot.wins), `${whole(bot.draws)} drawn, ${whole(bot.losses)} lost`],
    ["Mean score", whole(bot.mean_score), ""],
  ].map(([label, value, detail]) =>
    make("div", { class: "tile" }, make("span", {}, label), make("strong", {}, value), make("small", {}, detail)),
  );
  const list = [
    make(
      "div",
      { class: "heading" },
      make("h2", {}, opponent ? `Games against ${opponent.name}` : "Games"),
      opponent && make("a", { href: `#bot=${bot.id}` }, "Show all"),
    ),
    gamesTable(tournament, games),
  ];
  const log = await logSection(games);
  return [
    make("h1", { class: "name" }, bot.name),
    make("div", { class: "tiles" }, tiles),
    movesBar(bot, tournament.game),
    bot.invalid > 0 &&
      notice(
        "warning",
        make("strong", {}, `${whole(bot.invalid)} of its ${counted(bot.moves, "answer")} did nothing`),
        bot.first_invalid && `: ${bot.first_invalid}.`,
      ),
    ...faultNotices(games),
    ...(opponent ? [...list, ...log] : [...log, ...list]),
  ];
}
