function (self, host) {
  // Gives the global object what a Web Worker's has. Returns the function that delivers a message.
  "use strict";

  Duktape.errThrow = host.noteThrow;
  // It would show addresses, which differ from run to run.
  delete self.Duktape;

  self.self = self;
  self.onmessage = null;
  self.postMessage = host.post;
  self.close = host.close;
  self.importScripts = function () {
    throw new Error("a bot is one file, so importScripts is not available");
  };

  // Replaced rather than changed, so that a delivery in progress is not disturbed.
  var listeners = [];
  self.addEventListener = function (type, listener) {
    if (type === "message" && listeners.indexOf(listener) < 0) {
      listeners = listeners.concat([listener]);
    }
  };
  self.removeEventListener = function (type, listener) {
    listeners = listeners.filter(function (other) { return type !== "message" || other !== listener; });
  };

  function describe(value) {
    try {
      return typeof value === "object" && !(value instanceof Error) ? JSON.stringify(value) : String(value);
    } catch (cyclic) {
      return String(value);
    }
  }

  var encoder = new TextEncoder();
  function log() {
    host.log(encoder.encode(Array.prototype.map.call(arguments, describe).join(" ") + "\n"));
  }
  self.console = {};
  ["log", "info", "warn", "error", "debug", "trace", "dir", "table"].forEach(function (name) {
    self.console[name] = log;
  });
  ["time", "timeEnd", "group", "groupEnd", "count", "clear"].forEach(function (name) {
    self.console[name] = function () {};
  });
  self.console.assert = function (holds) {
    if (!holds) {
      log.apply(null, ["Assertion failed"].concat(Array.prototype.slice.call(arguments, 1)));
    }
  };

  // Soonest first. Nothing really waits: the clock jumps to the next timer.
  var timers = [];
  var lastTimerId = 0;
  function schedule(timer) {
    timer.due = host.sleep(0) + timer.delay;
    var place = timers.length;
    while (place > 0 && timers[place - 1].due > timer.due) {
      place--;
    }
    timers.splice(place, 0, timer);
    return timer.id;
  }
  function timerSetter(repeats) {
    return function (action, delay) {
      var values = Array.prototype.slice.call(arguments, 2);
      return schedule({ id: ++lastTimerId, action: action, values: values, delay: Math.max(delay | 0, 1), repeats: repeats });
    };
  }
  self.setTimeout = timerSetter(false);
  self.setInterval = timerSetter(true);
  self.clearTimeout = self.clearInterval = function (id) {
    timers = timers.filter(function (timer) { return timer.id !== id; });
  };
  function runNextTimer() {
    var timer = timers.shift();
    host.sleep(Math.max(timer.due - host.sleep(0), 0));
    if (timer.repeats) {
      schedule(timer);
    }
    timer.action.apply(self, timer.values);
  }

  return function deliver(data) {
    while (timers.length > 0 && (timers[0].due <= host.sleep(0) || (!self.onmessage && listeners.length === 0))) {
      runNextTimer();
    }
    var event = { type: "message", data: data, target: self };
    var hearers = listeners;
    var heard = typeof self.onmessage === "function";
    if (heard) {
      self.onmessage(event);
    }
    for (var i = 0; i < hearers.length; i++) {
      hearers[i].call(self, event);
    }
    while (timers.length > 0 && !host.hasAnswered()) {
      runNextTimer();
    }
    return heard || i > 0;
  };
}
