// Territory, middling: tries a cell that it has not tried before, and retraces its steps when there is none.
var steps = [
  { direction: "up", x: 0, y: -1 },
  { direction: "right", x: 1, y: 0 },
  { direction: "down", x: 0, y: 1 },
  { direction: "left", x: -1, y: 0 }
];
var x = 0, y = 0; // counted from the start, since a bot is never told where it is
var tried = { "0,0": true };
var wayBack = [];
var last = null;
var retracing = false;

function isNew(step) {
  return !tried[(x + step.x) + "," + (y + step.y)];
}

onmessage = function (event) {
  if (event.data.done) {
    x += last.x;
    y += last.y;
    if (!retracing) {
      wayBack.push(steps[(steps.indexOf(last) + 2) % 4]);
    }
  }
  var choices = steps.filter(isNew);
  retracing = choices.length === 0;
  last = retracing ? wayBack.pop() || steps[0] : choices[Math.floor(Math.random() * choices.length)];
  tried[(x + last.x) + "," + (y + last.y)] = true;
  postMessage({ id: event.data.id, direction: last.direction });
};
