// Reads and draws a game's film, which src/report/film.cpp writes. It knows no game's rules.
"use strict";

/**
 * @typedef {{columns: number, rows: number, x: number, y: number, pitchX: number, pitchY: number, width: number,
 *   height: number}} Lattice
 */
/** @typedef {{width: number, height: number, palette: string[], lattices: Lattice[], frames: string}} PackedFilm */
/** @typedef {[kindAndColour: number, x: number, y: number, width: number, height: number]} Shape */

/**
 * @typedef {object} Frame
 * @property {number} tick
 * @property {number} lattice
 * @property {number[]} scores
 * @property {number[]} lives -1 in a game that has none.
 * @property {number} changesAt Where its changed cells are among the film's numbers.
 * @property {Shape[]} shapes
 */

const [boxShape, roundShape, brushShape] = [0, 1, 2];

/** @type {(packed: string) => Promise<Float64Array>} */
async function unpackNumbers(packed) {
  const deflated = new Blob([Uint8Array.from(atob(packed), (byte) => byte.charCodeAt(0))]);
  // Older versions of TypeScript do not know this class.
  const inflater = new /** @type {any} */ (globalThis).DecompressionStream("deflate");
  const bytes = new Uint8Array(await new Response(deflated.stream().pipeThrough(inflater)).arrayBuffer());
  const numbers = new Float64Array(bytes.length);
  let [count, value, weight] = [0, 0, 1];
  for (const byte of bytes) {
    value += (byte & 0x7f) * weight;
    weight *= 0x80;
    if (byte < 0x80) {
      numbers[count++] = value % 2 === 0 ? value / 2 : -(value + 1) / 2;
      value = 0;
      weight = 1;
    }
  }
  return numbers.subarray(0, count);
}

/** @type {(numbers: Float64Array) => Frame[]} */
function readFrames(numbers) {
  /** @type {Frame[]} */
  const frames = [];
  let counters = [0, 0, 0, 0, 0, 0];
  /** @type {Shape[]} */
  let shapes = [];
  for (let place = 0; place < numbers.length; ) {
    const changed = (/** @type {number[]} */ before) => before.map((number) => number + numbers[place++]);
    counters = changed(counters);
    const changesAt = place;
    place += 1 + 2 * numbers[place];
    shapes = Array.from({ length: numbers[place++] }, (_, slot) => /** @type {Shape} */ (changed(shapes[slot] ?? [0, 0, 0, 0, 0])));
    const [tick, lattice, score, lives, otherScore, otherLives] = counters;
    frames.push({ tick, lattice, scores: [score, otherScore], lives: [lives, otherLives], changesAt, shapes });
  }
  return frames;
}

class Film {
  /**
   * @param {PackedFilm} packed
   * @param {Float64Array} numbers
   */
  constructor(packed, numbers) {
    this.packed = packed;
    this.numbers = numbers;
    this.frames = readFrames(numbers);
    /** The frame that `cells` are those of. */
    this.shown = -1;
    this.cells = new Uint16Array();
    /** The tick in which a brush first reached each cell, or -1. */
    this.paintedAt = new Int32Array();
  }

  /**
   * The last frame that is not after that tick.
   * @param {number} tick
   */
  frameAt(tick) {
    const after = this.frames.findIndex((frame) => frame.tick > tick);
    return after < 0 ? this.frames.length - 1 : Math.max(after - 1, 0);
  }

  /**
   * Frames hold only changes, so the way back is from the start.
   * @param {number} wanted
   */
  seek(wanted) {
    for (this.shown = wanted < this.shown ? -1 : this.shown; this.shown < wanted; ) {
      const frame = this.frames[++this.shown];
      const { columns, rows } = this.packed.lattices[frame.lattice];
      if (frame.lattice !== this.frames[this.shown - 1]?.lattice) {
        this.cells = new Uint16Array(columns * rows);
        this.paintedAt = new Int32Array(columns * rows).fill(-1);
      }
      for (let change = 0, cell = 0; change < this.numbers[frame.changesAt]; change++) {
        cell += this.numbers[frame.changesAt + 1 + 2 * change];
        this.cells[cell] = this.numbers[frame.changesAt + 2 + 2 * change];
      }
      for (const [look, x, y] of frame.shapes) {
        if (look % 4 === brushShape && this.cells[y * columns + x] === 0) {
          this.cells[y * columns + x] = look >> 2;
          this.paintedAt[y * columns + x] = frame.tick;
        }
      }
    }
  }

  /**
   * @param {HTMLCanvasElement} canvas
   * @param {number} wanted
   */
  draw(canvas, wanted) {
    this.seek(wanted);
    const pen = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d"));
    pen.fillStyle = this.packed.palette[0];
    pen.fillRect(0, 0, canvas.width, canvas.height);
    const scale = canvas.width / this.packed.width;
    this.drawCells(pen, scale);
    for (const [look, ...box] of this.frames[wanted].shapes) {
      const [x, y, width, height] = box.map((length) => length * scale);
      const margin = look % 4 === brushShape ? width / 2 : 0;
      pen.fillStyle = look % 4 === brushShape ? "#ffffff" : this.packed.palette[look >> 2];
      const radius = look % 4 === boxShape ? 0 : Math.min(width, height) / 2 + margin;
      pen.beginPath();
      const [left, top, right, bottom] = [x - margin, y - margin, x + width + margin, y + height + margin];
      pen.moveTo(left + radius, top);
      pen.arcTo(right, top, right, bottom, radius);
      pen.arcTo(right, bottom, left, bottom, radius);
      pen.arcTo(left, bottom, left, top, radius);
      pen.arcTo(left, top, right, top, radius);
      pen.fill();
    }
  }

  /**
   * @param {CanvasRenderingContext2D} pen
   * @param {number} scale
   */
  drawCells(pen, scale) {
    const frame = this.frames[this.shown];
    const lattice = this.packed.lattices[frame.lattice];
    const length = Math.max(this.frames[this.frames.length - 1].tick, 1);
    this.cells.forEach((colour, cell) => {
      if (colour === 0) {
        return;
      }
      const x = lattice.x + (cell % lattice.columns) * lattice.pitchX;
      const y = lattice.y + Math.floor(cell / lattice.columns) * lattice.pitchY;
      const [left, top, right, bottom] = [x, y, x + lattice.width, y + lattice.height].map((edge) => Math.round(edge * scale));
      // Land darkens with age, which shows the way that its owner took.
      const age = frame.tick - this.paintedAt[cell];
      pen.globalAlpha = this.paintedAt[cell] < 0 ? 1 : 0.8 - (0.45 * age) / length + 0.2 * Math.max(1 - age / 120, 0);
      pen.fillStyle = this.packed.palette[colour];
      pen.fillRect(left, top, right - left, bottom - top);
    });
    pen.globalAlpha = 1;
  }
}
