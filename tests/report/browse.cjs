// Opens pages of a report in headless Chromium, and prints what an expression gives on each as a JSON list.
//   node browse.cjs [--serve] FOLDER [ADDRESS EXPRESSION]...
// ADDRESS is what follows index.html. With --serve the pages come from a web server on this machine, below a subfolder.
// An exception, a message on the console, a dialog or a request for anything outside the report is a failure.
const { spawn } = require("child_process");
const fs = require("fs");
const http = require("http");
const os = require("os");
const path = require("path");
const { pathToFileURL } = require("url");

function fail(message) {
  console.error(message);
  process.exit(1);
}

async function serve(folder) {
  const types = { ".html": "text/html", ".js": "text/javascript", ".css": "text/css" };
  const server = http.createServer((request, response) => {
    const file = path.join(folder, path.relative("/class/", new URL(request.url, "http://host").pathname));
    response.setHeader("Content-Type", types[path.extname(file)]);
    fs.createReadStream(file).pipe(response);
  });
  await new Promise((resolve) => server.listen(0, "127.0.0.1", resolve));
  return `http://127.0.0.1:${server.address().port}/class/`;
}

/** Returns a function that sends a command of the DevTools protocol. */
function startBrowser(onEvent) {
  const profile = fs.mkdtempSync(path.join(os.tmpdir(), "lifebreak-browser-"));
  const flags = ["--headless", "--disable-gpu", "--no-first-run", "--disable-background-networking", "--disable-sync"];
  flags.push("--disable-component-update", "--remote-debugging-pipe", "--window-size=1280,900", `--user-data-dir=${profile}`);
  const browser = spawn("chromium", process.getuid?.() === 0 ? [...flags, "--no-sandbox"] : flags, {
    stdio: ["ignore", "ignore", "ignore", "pipe", "pipe"],
  });
  browser.on("error", (error) => fail(`cannot start chromium: ${error.message}`));
  browser.on("close", (code) => {
    fs.rmSync(profile, { recursive: true, force: true, maxRetries: 10 });
    process.exit(code ?? 1);
  });
  const waiting = [];
  let unread = "";
  browser.stdio[4].setEncoding("utf8").on("data", (text) => {
    const messages = (unread + text).split("\0");
    unread = messages.pop();
    for (const message of messages.map((json) => JSON.parse(json))) {
      if (message.error) {
        fail(message.error.message);
      }
      "id" in message ? waiting[message.id](message.result) : onEvent(message);
    }
  });
  return (method, params, sessionId) =>
    new Promise((resolve) => {
      browser.stdio[3].write(JSON.stringify({ id: waiting.push(resolve) - 1, method, params, sessionId }) + "\0");
    });
}

// The expression may use these.
const helpers = `
  const all = (selector) => [...document.querySelectorAll(selector)];
  const texts = (selector) => all(selector).map((element) => element.textContent);
  const painted = () => new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)));
  const shown = async () => { do await painted(); while (all("main")[0].getAttribute("aria-busy") !== "false"); };
  await shown();`;

async function main() {
  const words = process.argv.slice(2);
  const base = words[0] === "--serve" ? await serve(words.splice(0, 2)[1]) : pathToFileURL(words.shift()).href + "/";
  let loaded;
  const send = startBrowser(({ method, params }) => {
    const outside = method === "Network.requestWillBeSent" && !params.request.url.startsWith(base) && !/^data:/.test(params.request.url);
    if (outside || params.entry?.level === "error" || /exceptionThrown|consoleAPICalled|DialogOpening/.test(method)) {
      fail(`${method}: ${JSON.stringify(params)}`);
    }
    if (method === "Page.loadEventFired") {
      loaded?.();
    }
  });
  const values = [];
  while (words.length > 0) {
    const [address, expression] = words.splice(0, 2);
    const { targetId } = await send("Target.createTarget", { url: "about:blank" });
    const { sessionId } = await send("Target.attachToTarget", { targetId, flatten: true });
    for (const domain of ["Runtime", "Network", "Log"]) {
      await send(`${domain}.enable`, {}, sessionId);
    }
    await send("Page.enable", {}, sessionId);
    await send("Runtime.evaluate", { expression: "0" }, sessionId);
    await new Promise((resolve) => {
      loaded = resolve;
      send("Page.navigate", { url: `${base}index.html${address}` }, sessionId);
    });
    const script = `(async () => { ${helpers} return ${expression}; })()`;
    const answer = await send("Runtime.evaluate", { expression: script, awaitPromise: true, returnByValue: true }, sessionId);
    if (answer.exceptionDetails) {
      fail(answer.exceptionDetails.exception.description);
    }
    values.push(answer.result.value);
    await send("Target.closeTarget", { targetId });
  }
  console.log(JSON.stringify(values));
  send("Browser.close");
}

main();
