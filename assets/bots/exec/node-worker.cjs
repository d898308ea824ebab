// Runs a bot that is written like a Web Worker, in any JavaScript that Node.js knows:
//   lifebreak match territory "exec:node assets/bots/exec/node-worker.cjs my-bot.js"
const fs = require("fs");
const readline = require("readline");
const vm = require("vm");

const listeners = [];
Object.assign(globalThis, {
  self: globalThis,
  onmessage: null,
  postMessage: (reply) => process.stdout.write(JSON.stringify(reply) + "\n"),
  addEventListener: (type, listener) => type === "message" && listeners.push(listener),
  // Standard output is for answers.
  console: new console.Console(process.stderr),
});

const file = process.argv[2];
vm.runInThisContext(fs.readFileSync(file, "utf8"), file);

readline.createInterface({ input: process.stdin }).on("line", (line) => {
  const event = { data: JSON.parse(line) };
  [globalThis.onmessage, ...listeners].forEach((listener) => listener?.(event));
});
