/**
 * @typedef {object} Host The functions of worker.cpp.
 * @property {(reply: unknown) => void} post
 * @property {() => boolean} hasAnswered
 * @property {(text: string) => void} log
 * @property {(milliseconds: number) => number} sleep
 * @property {() => number} now
 * @property {() => number} random
 * @property {() => void} close
 * @property {() => void} noteThrow
 * @property {() => void} runJobs
 */

/**
 * @typedef {object} Timer
 * @property {number} id
 * @property {Function} action
 * @property {unknown[]} values
 * @property {number} delay
 * @property {boolean} repeats
 * @property {number} due
 */

"use strict";

// Gives the global object what a Web Worker's has. Returns the function that delivers a message.
((/** @type {any} */ self, /** @type {Host} */ host, /** @type {string} */ throwMarker) => {
  // A bot may have a global of its own by any of these names.
  const { ArrayBuffer, Date, Error, JSON, Map, Math, Object, Promise, Reflect, RegExp, Set, String, Uint8Array } = globalThis;
  const toBigInt = BigInt;

  Object.defineProperty(self, throwMarker, { value: host.noteThrow });
  // Too deep a recursion is a RangeError in other engines.
  Object.setPrototypeOf(self.InternalError.prototype, RangeError.prototype);
  self.InternalError.prototype.name = "RangeError";

  // QuickJS's own gives a negative number when the top one of 64 bits is set, which breaks common random generators.
  BigInt.asUintN = (bits, value) => value & ((1n << toBigInt(bits)) - 1n);

  self.self = self;
  self.onmessage = null;
  self.postMessage = host.post;
  self.close = host.close;
  self.importScripts = () => {
    throw new Error("a bot is one file and the modules that it imports, so importScripts is not available");
  };
  self.queueMicrotask = (/** @type {() => void} */ action) => void Promise.resolve().then(() => action());

  Math.random = host.random;
  self.performance = { now: host.now };
  Date.now = () => Math.floor(host.now());
  const now = Date.now;
  self.Date = Date.prototype.constructor = new Proxy(Date, {
    apply: () => String(new Date(now())),
    construct: (_, values, type) => Reflect.construct(Date, values.length > 0 ? values : [now()], type),
  });

  self.TextEncoder = class {
    encode(text = "") {
      return Uint8Array.from(unescape(encodeURIComponent(text)), (byte) => byte.charCodeAt(0));
    }
  };
  self.TextDecoder = class {
    decode(bytes = new Uint8Array()) {
      return decodeURIComponent(escape([...new Uint8Array(bytes)].map((byte) => String.fromCharCode(byte)).join("")));
    }
  };

  /** @type {(value: any, copies: Map<object, object>) => any} */
  function clone(value, copies) {
    if (typeof value !== "object" || value === null || copies.has(value)) {
      return copies.get(value) ?? value;
    }
    const type = value.constructor;
    if (ArrayBuffer.isView(value) || value instanceof Date || value instanceof RegExp) {
      return new type(value);
    }
    /** @type {any} */
    const copy = value instanceof Map ? new Map() : value instanceof Set ? new Set() : Array.isArray(value) ? [] : {};
    copies.set(value, copy);
    if (value instanceof Map) {
      value.forEach((item, key) => copy.set(clone(key, copies), clone(item, copies)));
    } else if (value instanceof Set) {
      value.forEach((item) => copy.add(clone(item, copies)));
    }
    Object.keys(value).forEach((key) => (copy[key] = clone(value[key], copies)));
    return copy;
  }
  self.structuredClone = (/** @type {unknown} */ value) => clone(value, new Map());

  /**
   * Replaced rather than changed, so that a delivery in progress is not disturbed.
   * @type {Function[]}
   */
  let listeners = [];
  self.addEventListener = (/** @type {string} */ type, /** @type {Function} */ listener) => {
    if (type === "message" && listeners.indexOf(listener) < 0) {
      listeners = listeners.concat([listener]);
    }
  };
  self.removeEventListener = (/** @type {string} */ type, /** @type {Function} */ listener) => {
    listeners = listeners.filter((other) => type !== "message" || other !== listener);
  };

  /** @type {(key: string, value: unknown) => unknown} */
  const asJson = (_, value) =>
    value instanceof Map || value instanceof Set ? [...value] : typeof value === "bigint" ? `${value}n` : value;
  /** @param {unknown} value */
  function describe(value) {
    try {
      return typeof value === "object" && !(value instanceof Error) ? JSON.stringify(value, asJson) : String(value);
    } catch {
      return String(value);
    }
  }
  const log = (/** @type {unknown[]} */ ...values) => host.log(values.map(describe).join(" ") + "\n");
  self.console = {
    assert: (/** @type {unknown} */ holds, /** @type {unknown[]} */ ...values) =>
      holds ? undefined : log("Assertion failed", ...values),
  };
  for (const name of ["log", "info", "warn", "error", "debug", "trace", "dir", "table"]) {
    self.console[name] = log;
  }
  for (const name of ["time", "timeEnd", "group", "groupEnd", "count", "clear"]) {
    self.console[name] = () => {};
  }

  /**
   * Soonest first. Nothing really waits: the clock jumps to the next timer.
   * @type {Timer[]}
   */
  let timers = [];
  let lastTimerId = 0;
  /** @param {Timer} timer */
  function schedule(timer) {
    timer.due = host.sleep(0) + timer.delay;
    let place = timers.length;
    while (place > 0 && timers[place - 1].due > timer.due) {
      place--;
    }
    timers.splice(place, 0, timer);
    return timer.id;
  }
  /** @type {(repeats: boolean) => (action: Function, delay: number, ...values: unknown[]) => number} */
  const timerSetter = (repeats) => (action, delay, ...values) =>
    schedule({ id: ++lastTimerId, action, values, delay: Math.max(delay | 0, 1), repeats, due: 0 });
  self.setTimeout = timerSetter(false);
  self.setInterval = timerSetter(true);
  self.clearTimeout = self.clearInterval = (/** @type {number} */ id) => {
    timers = timers.filter((timer) => timer.id !== id);
  };
  function runNextTimer() {
    const timer = /** @type {Timer} */ (timers.shift());
    host.sleep(Math.max(timer.due - host.sleep(0), 0));
    if (timer.repeats) {
      schedule(timer);
    }
    timer.action.apply(self, timer.values);
    host.runJobs();
  }

  return (/** @type {unknown} */ data) => {
    while (timers.length > 0 && (timers[0].due <= host.sleep(0) || (!self.onmessage && listeners.length === 0))) {
      runNextTimer();
    }
    const event = { type: "message", data, target: self };
    const hearers = listeners;
    const heard = typeof self.onmessage === "function";
    if (heard) {
      self.onmessage(event);
      host.runJobs();
    }
    for (let i = 0; i < hearers.length; i++) {
      hearers[i].call(self, event);
      host.runJobs();
    }
    while (timers.length > 0 && !host.hasAnswered()) {
      runNextTimer();
    }
    return heard || hearers.length > 0;
  };
});
