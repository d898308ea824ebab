// Runs a bot that is written like a Web Worker, in any JavaScript that Node.js knows. It is what node:FILE.js starts.
// In a block, so that the bot may use the same names.
{
  const fs = require("fs");
  const readline = require("readline");
  const vm = require("vm");

  const file = require("path").resolve(process.argv.at(-1));
  const listeners = [];
  Object.assign(globalThis, {
    self: globalThis,
    require: require("module").createRequire(file),
    onmessage: null,
    postMessage: (reply) => process.stdout.write(JSON.stringify(reply) + "\n"),
    addEventListener: (type, listener) => type === "message" && listeners.push(listener),
    // Standard output is for answers.
    console: new console.Console(process.stderr),
  });

  vm.runInThisContext(fs.readFileSync(file, "utf8"), file);

  readline.createInterface({ input: process.stdin }).on("line", (line) => {
    const event = { data: JSON.parse(line) };
    [globalThis.onmessage, ...listeners].forEach((listener) => listener?.(event));
  });
}
