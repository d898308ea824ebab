// Shows the page that the address names: #crosstable, #bot=ID[&against=ID] or #game=NUMBER[&move=MOVE].
"use strict";

/** @type {Promise<Tournament>} */
const loadedTournament = load("tournament");
let visit = new AbortController();

/**
 * @type {(tournament: Tournament, address: URLSearchParams, leaving: AbortSignal) =>
 *   Promise<{title: string, children: Child[], start?: () => void}>}
 */
async function pageAt(tournament, address, leaving) {
  const numberOf = (/** @type {string} */ name) => Number.parseInt(address.get(name) ?? "", 10);
  const bots = botsById(tournament);
  const bot = bots.get(numberOf("bot"));
  if (bot) {
    return { title: bot.name, children: await botPage(tournament, bot, bots.get(numberOf("against"))) };
  }
  if (numberOf("game") > 0) {
    const move = numberOf("move") >= 0 ? numberOf("move") : Infinity;
    return { title: `Game ${numberOf("game")}`, ...(await gamePage(tournament, numberOf("game"), move, leaving)) };
  }
  return address.has("crosstable")
    ? { title: "Who beat whom", children: crosstablePage(tournament) }
    : { title: "Standings", children: standingsPage(tournament) };
}

async function showAddress() {
  visit.abort();
  visit = new AbortController();
  const { signal } = visit;
  const main = /** @type {HTMLElement} */ (document.querySelector("main"));
  main.setAttribute("aria-busy", "true");
  try {
    const tournament = await loadedTournament;
    const page = await pageAt(tournament, new URLSearchParams(location.hash.slice(1)), signal);
    if (signal.aborted) {
      return;
    }
    const name = `${tournament.game[0].toUpperCase()}${tournament.game.slice(1)} tournament`;
    document.title = `${page.title} · ${name}`;
    document.getElementById("title")?.replaceChildren(name);
    document.querySelectorAll("nav a").forEach((link) => link.classList.toggle("here", link.textContent === page.title));
    main.replaceChildren(make("div", {}, page.children));
    scrollTo(0, history.state?.scrolled ?? 0);
    page.start?.();
  } catch (error) {
    main.replaceChildren(notice("fault", error instanceof Error ? error.message : String(error)));
  }
  main.setAttribute("aria-busy", "false");
}

// A page is made after the browser would have scrolled it, so the way back to a long list is remembered here.
history.scrollRestoration = "manual";
addEventListener("click", () => history.replaceState({ scrolled: scrollY }, ""), { capture: true });
addEventListener("hashchange", showAddress);
showAddress();
