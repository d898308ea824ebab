// Territory, strongest: keeps a map, and mows along the edge of its own land so that it leaves no holes. When it is
// boxed in, it takes the shortest way to a cell that it knows nothing about.
var SIDE = 201; // it may have started anywhere, so the map reaches 100 cells each way
var UNKNOWN = 0, MINE = 1, BLOCKED = 2;
var names = ["up", "right", "down", "left"];
var offsets = [-SIDE, 1, SIDE, -1];

var map = new Uint8Array(SIDE * SIDE);
var here = 100 * SIDE + 100;
map[here] = MINE;
var heading = 0;
var route = []; // headings, the next one last

// Of the unknown neighbours, the one with the most land of its own around it: those are the ones that become holes.
function bestNeighbour() {
  var best = -1, bestScore = -Infinity;
  for (var turn = 0; turn < 4; turn++) {
    var way = (heading + turn) % 4;
    var cell = here + offsets[way];
    if (map[cell] === UNKNOWN) {
      var score = 0;
      for (var side = 0; side < 4; side++) {
        var beside = map[cell + offsets[side]];
        // Next to a blocked cell there is often another, and bumping into it wastes a move.
        score += beside === MINE ? 2 : beside === BLOCKED ? -3 : 0;
        score += map[cell + offsets[side] + offsets[(side + 1) % 4]] === MINE ? 1 : 0;
      }
      if (score > bestScore) {
        best = way;
        bestScore = score;
      }
    }
  }
  return best;
}

// A breadth-first search over its own cells.
function routeToUnknown() {
  var arrivedBy = new Uint8Array(SIDE * SIDE); // a heading plus 1
  var queue = [here];
  for (var next = 0; next < queue.length; next++) {
    for (var way = 0; way < 4; way++) {
      var cell = queue[next] + offsets[way];
      if (arrivedBy[cell] === 0 && map[cell] !== BLOCKED) {
        arrivedBy[cell] = way + 1;
        if (map[cell] === UNKNOWN) {
          var found = [];
          for (; cell !== here; cell -= offsets[arrivedBy[cell] - 1]) {
            found.push(arrivedBy[cell] - 1);
          }
          return found;
        }
        queue.push(cell);
      }
    }
  }
  return null;
}

function rest(event) {
  postMessage({ id: event.data.id, direction: "up" });
}

function move(event) {
  if (route.length === 0) {
    var way = bestNeighbour();
    route = way >= 0 ? [way] : routeToUnknown();
  }
  if (route === null) {
    console.log("There is nothing left that I can reach.");
    onmessage = rest;
    return rest(event);
  }
  heading = route.pop();
  postMessage({ id: event.data.id, direction: names[heading] });
}

// The first message reports on no move, so it has a handler of its own.
onmessage = function (first) {
  onmessage = function (event) {
    var tried = here + offsets[heading];
    map[tried] = event.data.done ? MINE : BLOCKED;
    here = event.data.done ? tried : here;
    move(event);
  };
  move(first);
};
