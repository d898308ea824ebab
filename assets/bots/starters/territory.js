// @ts-check
// A bot for Territory. Two bots walk a field of 100 by 100 cells and claim the free ones that they enter. The edge and
// the other's cells block the way. Each has 5,000 moves, and most cells wins. A bot is never told where it is.

/** @typedef {"up" | "right" | "down" | "left"} Direction */

/**
 * @typedef {object} Message
 * @property {number} id The answer must repeat it.
 * @property {boolean} [done] Whether the last move worked. The first message has none.
 */

/**
 * @typedef {object} Answer
 * @property {number} id
 * @property {Direction} direction
 */

/** @type {{direction: Direction, dx: number, dy: number}[]} */
const steps = [
  { direction: "up", dx: 0, dy: -1 },
  { direction: "right", dx: 1, dy: 0 },
  { direction: "down", dx: 0, dy: 1 },
  { direction: "left", dx: -1, dy: 0 },
];

// Places are counted from the start.
let x = 0;
let y = 0;
let step = steps[0];
const tried = new Set(["0,0"]);

/**
 * Goes somewhere new if it can, and otherwise anywhere. To do better, find the shortest way to a new cell.
 * @param {Message} message
 * @returns {Direction}
 */
function chooseDirection(message) {
  if (message.done) {
    x += step.dx;
    y += step.dy;
  } else if (message.done === false) {
    console.log(`blocked going ${step.direction} from ${x},${y}`);
  }
  const untried = steps.filter(({ dx, dy }) => !tried.has(`${x + dx},${y + dy}`));
  const choices = untried.length > 0 ? untried : steps;
  if (!message.done || !untried.includes(step)) {
    step = choices[Math.floor(Math.random() * choices.length)];
  }
  tried.add(`${x + step.dx},${y + step.dy}`);
  return step.direction;
}

onmessage = (/** @type {{data: Message}} */ { data }) => {
  /** @type {Answer} */
  const answer = { id: data.id, direction: chooseDirection(data) };
  postMessage(answer);
};
