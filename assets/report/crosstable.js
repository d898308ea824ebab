// Who beat whom: a table for a small field, and a picture for a large one.
"use strict";

/**
 * From orange for all lost, through grey, to teal for all won.
 * @type {(wins: number, draws: number, losses: number) => string}
 */
function tallyColour(wins, draws, losses) {
  const lead = (wins - losses) / (wins + draws + losses);
  const far = lead >= 0 ? [20, 184, 166] : [249, 115, 66];
  const parts = [140, 148, 165].map((grey, place) => Math.round(grey + (far[place] - grey) * Math.abs(lead)));
  return `rgba(${parts.join(", ")}, ${0.3 + 0.45 * Math.abs(lead)})`;
}

/** @type {(bot: Standing, opponent: Standing, tally: number[]) => string} */
const tallyText = (bot, opponent, [wins, draws, losses]) =>
  `${bot.name} against ${opponent.name}: ${wins} won, ${draws} drawn, ${losses} lost`;

/** @type {(bot: Standing, opponent: Standing) => number[] | undefined} */
const tallyOf = (bot, opponent) => bot.against.find(([id]) => id === opponent.id)?.slice(1);

/** @type {(standings: Standing[]) => HTMLElement} */
function crossTable(standings) {
  /** @type {(bot: Standing, opponent: Standing) => Child} */
  const cell = (bot, opponent) => {
    const tally = tallyOf(bot, opponent);
    if (!tally) {
      return bot === opponent && make("span", { class: "self" });
    }
    const href = `#bot=${bot.id}&against=${opponent.id}`;
    const link = make("a", { href, title: tallyText(bot, opponent, tally) }, `${tally[0]}–${tally[2]}`);
    link.style.background = tallyColour(tally[0], tally[1], tally[2]);
    return link;
  };
  const table = makeTable(
    [["", "rank"], ["Bot", "bot"], ...standings.map((bot) => /** @type {Column} */ ([`${bot.rank}`, "cell", bot.name]))],
    standings.map((bot) => [`${bot.rank}`, botLink(bot), ...standings.map((opponent) => cell(bot, opponent))]),
  );
  table.classList.add("crosstable", standings.length > 16 ? "dense" : "roomy");
  return table;
}

/** @type {(tournament: Tournament) => Child[]} */
function crossPicture(tournament) {
  const { standings } = tournament;
  const bots = botsById(tournament);
  const pixels = Math.max(Math.floor(1400 / standings.length), 1);
  const side = pixels * standings.length;
  const canvas = make("canvas", { class: "cross-picture", width: side, height: side });
  const pen = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d"));
  // In a very large field a cell is too small to see or to point at, so it reaches over its neighbours.
  const reach = Math.floor(standings.length / 300);
  for (const bot of standings) {
    for (const [id, wins, draws, losses] of bot.against) {
      const [x, y] = [bots.get(id)?.rank ?? 0, bot.rank].map((rank) => (rank - 1 - reach / 2) * pixels);
      pen.fillStyle = tallyColour(wins, draws, losses);
      pen.fillRect(x, y, (1 + reach) * pixels, (1 + reach) * pixels);
    }
  }
  const hint = "Point at a cell to see who played there.";
  const caption = make("p", { class: "caption" }, hint);
  /** @type {(event: MouseEvent) => {bot: Standing, opponent: Standing, tally: number[]} | undefined} */
  const meetingAt = (event) => {
    const [column, row] = [event.offsetX, event.offsetY].map((offset) => (offset / canvas.clientWidth) * standings.length + 0.5);
    const near = (/** @type {number} */ rank, /** @type {number} */ place) => Math.abs(rank - place) <= 0.5 + reach;
    for (const bot of standings.filter(({ rank }) => near(rank, row))) {
      for (const [id, ...tally] of bot.against) {
        const opponent = bots.get(id);
        if (opponent && near(opponent.rank, column)) {
          return { bot, opponent, tally };
        }
      }
    }
    return undefined;
  };
  canvas.onpointermove = (event) => {
    const meeting = meetingAt(event);
    caption.textContent = meeting ? tallyText(meeting.bot, meeting.opponent, meeting.tally) : hint;
    canvas.style.cursor = meeting ? "pointer" : "";
  };
  canvas.onclick = (event) => {
    const meeting = meetingAt(event);
    if (meeting) {
      location.hash = `bot=${meeting.bot.id}&against=${meeting.opponent.id}`;
    }
  };
  return [caption, canvas];
}

/** @type {(tournament: Tournament) => Child[]} */
function crosstablePage(tournament) {
  const largestTable = 48;
  return [
    make("h1", {}, "Who beat whom"),
    make(
      "p",
      { class: "facts" },
      "Each row has a bot's wins and losses against the bots in the columns, in order of rank. Teal is more wins, and " +
        "orange more losses. Choose a cell to see those games.",
    ),
    ...(tournament.standings.length <= largestTable ? [crossTable(tournament.standings)] : crossPicture(tournament)),
  ];
}
