// Territory, strongest: first draws fences across the whole field, which shuts the other bot into a strip of it, and
// then fills the rest at leisure. A fence costs nothing, since its cells count like any others.

const FIELD = 100;
const SIDE = 2 * FIELD + 3; // it may have started anywhere, so the map reaches past the field each way
const [UNKNOWN, MINE, THEIRS, OUTSIDE] = [0, 1, 2, 3];
const [UP, RIGHT, DOWN, LEFT] = [0, 1, 2, 3];
const names = ["up", "right", "down", "left"];
const offsets = [-SIDE, 1, SIDE, -1];
/** The columns that get a fence. Each strip between them has an even width, which can be filled without a gap. */
const fences = [20, 41, 60, 79];

const map = new Uint8Array(SIDE * SIDE);
let here = (FIELD + 1) * (SIDE + 1);
map[here] = MINE;
let heading = LEFT;
/** The field's top-left cell, once it has been found. */
let corner = 0;

const column = (/** @type {number} */ cell) => cell % SIDE;
const row = (/** @type {number} */ cell) => Math.floor(cell / SIDE);

// The plan is a generator: it yields a direction, and is given back whether that move worked.
/**
 * @template Result
 * @typedef {Generator<number, Result, boolean>} Plan
 */

/**
 * @param {number} way
 * @returns {Plan<boolean>}
 */
function* step(way) {
  const next = here + offsets[way];
  const worked = yield (heading = way);
  map[next] = worked ? MINE : THEIRS;
  here = worked ? next : here;
  return worked;
}

/**
 * Runs along an edge until something stops it. What it took for the edge may have been the other bot, so it checks.
 * @param {number} way
 * @param {number} outward
 * @param {number} most steps
 * @returns {Plan<void>}
 */
function* skirt(way, outward, most) {
  for (let steps = 1; (yield* step(way)) && steps < most; steps++) {
    while (steps % 16 === 4 && (yield* step(outward)));
  }
}

/**
 * Finds the edges, marks what lies beyond them, and leaves it on the top one.
 * @returns {Plan<void>}
 */
function* findCorner() {
  while (yield* step(LEFT));
  yield* skirt(UP, LEFT, FIELD);
  while (yield* step(LEFT));
  const left = column(here);
  yield* skirt(RIGHT, UP, fences[0]);
  corner = row(here) * SIDE + left;
  for (let cell = 0; cell < map.length; cell++) {
    const [x, y] = [column(cell) - left, row(cell) - row(corner)];
    if (map[cell] !== MINE && (x < 0 || y < 0 || x >= FIELD || y >= FIELD)) {
      map[cell] = OUTSIDE;
    }
  }
}

/**
 * The shortest way to a cell that `isGoal`, as directions with the first one last. Empty if there is none.
 * @param {(cell: number) => boolean} isGoal
 * @param {boolean} overOwnLandOnly
 */
function routeTo(isGoal, overOwnLandOnly) {
  const arrivedBy = new Uint8Array(SIDE * SIDE); // a direction plus 1
  const queue = [here];
  for (const from of queue) {
    for (let turn = 0; turn < 4; turn++) {
      const way = (heading + turn) % 4;
      let cell = from + offsets[way];
      if (arrivedBy[cell] !== 0 || map[cell] >= THEIRS) {
        continue;
      }
      arrivedBy[cell] = way + 1;
      if (isGoal(cell)) {
        const route = [];
        for (; cell !== here; cell -= offsets[arrivedBy[cell] - 1]) {
          route.push(arrivedBy[cell] - 1);
        }
        return route;
      }
      if (map[cell] === MINE || !overOwnLandOnly) {
        queue.push(cell);
      }
    }
  }
  return [];
}

/**
 * Feels its way round whatever is between. Going round the other bot fences it in all the more tightly.
 * @param {(cell: number) => boolean} isGoal
 * @returns {Plan<void>}
 */
function* walkTo(isGoal) {
  const patience = 120;
  for (let bumps = 0; !isGoal(here) && bumps < patience; bumps++) {
    const route = routeTo(isGoal, false);
    while (route.length > 0 && (yield* step(route[route.length - 1]))) {
      route.pop();
    }
    if (route.length === 0) {
      return;
    }
  }
}

/** @returns {Plan<void>} */
function* drawFences() {
  for (const [number, x] of fences.entries()) {
    yield* walkTo((cell) => column(cell) - column(corner) >= x);
    const farRow = row(corner) + (number % 2 === 0 ? FIELD - 1 : 0);
    yield* walkTo((cell) => row(cell) === farRow);
  }
}

/**
 * Beside a cell of the other bot's there are usually more, and bumping into one wastes a move.
 * @param {number} cell
 */
function isRisky(cell) {
  for (let y = -2; y <= 2; y++) {
    for (let x = -2; x <= 2; x++) {
      if (map[cell + y * SIDE + x] === THEIRS) {
        return true;
      }
    }
  }
  return false;
}

/** Of the free neighbours, the most hemmed in, since that is the one that would become a hole. -1 if there is none. */
function bestNeighbour() {
  let [best, bestScore] = [-1, -1];
  for (const way of [LEFT, RIGHT, UP, DOWN]) {
    const cell = here + offsets[way];
    if (map[cell] === UNKNOWN && !isRisky(cell)) {
      const score = offsets.filter((offset) => map[cell + offset] !== UNKNOWN).length;
      [best, bestScore] = score > bestScore ? [way, score] : [best, bestScore];
    }
  }
  return best;
}

/** @returns {Plan<void>} */
function* fill() {
  for (let cautious = true; ; ) {
    const way = bestNeighbour();
    const route = way >= 0 ? [way] : routeTo((cell) => map[cell] === UNKNOWN && !(cautious && isRisky(cell)), true);
    if (route.length === 0 && !cautious) {
      return;
    }
    cautious &&= route.length > 0;
    while (route.length > 0 && (yield* step(route[route.length - 1]))) {
      route.pop();
    }
  }
}

/** @returns {Plan<never>} */
function* play() {
  yield* findCorner();
  yield* drawFences();
  console.log("The fences stand.");
  yield* fill();
  console.log("There is nothing left that I can reach.");
  for (;;) {
    yield UP;
  }
}

const plan = play();
onmessage = ({ data }) => postMessage({ id: data.id, direction: names[plan.next(data.done).value] });
