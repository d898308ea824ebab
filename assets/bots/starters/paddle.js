// @ts-check
// A bot for the paddle games. A message comes 60 times a second of play, and the bot always sees itself at the bottom.
// Places are centres, in field units from the top-left corner, and speeds are field units a tick.

/** @typedef {{x: number, y: number, vx: number, vy: number}} Flight */
/** @typedef {Record<string, number>} Powers The ticks left of each power-up that is in force. */

/**
 * @typedef {object} Wall
 * @property {number} x The left edge of the first column.
 * @property {number} y The top edge of the first row.
 * @property {{x: number, y: number}} pitch From one brick to the next.
 * @property {{width: number, height: number}} brick
 * @property {string[]} rows "#" is solid, "-" is dying and not solid, and "." is empty.
 */

/**
 * @typedef {object} Message
 * @property {number} id The answer must repeat it.
 * @property {number} tick
 * @property {{width: number, height: number, border: number}} field
 * @property {{x: number, y: number, width: number, speed: number}} paddle
 * @property {(Flight & {size: number})[]} balls Never empty.
 * @property {(Flight & {power: string})[]} capsules Falling power-ups.
 * @property {number} lives
 * @property {number} score
 * @property {Powers} powers
 * @property {{paddle: {x: number, y: number, width: number}, lives: number, score: number, powers: Powers} | null} opponent
 * @property {Wall} wall
 */

/**
 * @typedef {object} Answer
 * @property {number} id
 * @property {number} target The x to move the paddle's centre toward.
 */

/**
 * Stays under the lowest ball, a little off centre so that it leaves at an angle. To do better, work out where it will
 * come down.
 * @param {Message} message
 * @returns {number}
 */
function chooseTarget({ balls, paddle }) {
  const lowest = balls.reduce((one, other) => (other.y > one.y ? other : one));
  return lowest.x + paddle.width / 8;
}

onmessage = (/** @type {{data: Message}} */ { data }) => {
  /** @type {Answer} */
  const answer = { id: data.id, target: chooseTarget(data) };
  postMessage(answer);
};
