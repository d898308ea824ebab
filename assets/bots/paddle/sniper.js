// Paddle games, strongest: meets each ball at the angle that sends it into the thick of the wall, or past the
// opponent, and collects power-ups when there is time.
var REACH = 10; // from the paddle's middle to that of a ball that touches it

function fold(x, seen, size) {
  var left = seen.field.border + size / 2;
  var span = seen.field.width - 2 * left;
  var folded = Math.abs(x - left) % (2 * span);
  return left + Math.min(folded, 2 * span - folded);
}

// Soonest first.
function landings(things, seen) {
  return things.filter(function (thing) {
    return thing.vy > 0 && thing.y < seen.paddle.y;
  }).map(function (thing) {
    var ticks = Math.max(0, (seen.paddle.y - REACH - thing.y) / thing.vy);
    return { ticks: ticks, x: fold(thing.x + thing.vx * ticks, seen, thing.size || 20) };
  }).sort(function (one, other) {
    return one.ticks - other.ticks;
  });
}

// A lean says where on the paddle the ball lands, from -1 at its left end to 1 at its right.
function worthOfShot(lean, fromX, seen) {
  var wall = seen.wall;
  var slope = 0.87 * lean / (1 - lean * lean / 2);
  var size = seen.balls[0].size;
  var cells = 0;
  for (var row = 0; row < wall.rows.length; row++) {
    var x = fold(fromX + slope * (seen.paddle.y - wall.y - (row + 0.5) * wall.pitch.y), seen, size);
    if (wall.rows[row].charAt(Math.floor((x - wall.x) / wall.pitch.x)) === "#") {
      cells++;
    }
  }
  if (seen.opponent && cells === 0) {
    var arrival = fold(fromX + slope * (seen.paddle.y - seen.opponent.paddle.y), seen, size);
    return Math.abs(arrival - seen.opponent.paddle.x) / 20;
  }
  return Math.min(cells, 3) - Math.abs(lean) / 2;
}

var lean = 0;
function aim(fromX, seen) {
  var best = -Infinity;
  for (var tenths = -7; tenths <= 7; tenths++) {
    var worth = worthOfShot(tenths / 10, fromX, seen);
    if (worth > best) {
      best = worth;
      lean = tenths / 10;
    }
  }
}

function choose(seen) {
  var paddle = seen.paddle;
  function ticksBetween(from, to) {
    return Math.max(0, Math.abs(to - from) - paddle.width / 2) / paddle.speed;
  }
  var ball = landings(seen.balls, seen).filter(function (landing) {
    return ticksBetween(paddle.x, landing.x) <= landing.ticks + 1;
  })[0];
  var capsule = landings(seen.capsules, seen)[0];
  if (capsule && (!ball || capsule.ticks + ticksBetween(capsule.x, ball.x) + 6 < ball.ticks)) {
    return capsule.x;
  }
  if (!ball) {
    return seen.field.width / 2;
  }
  if (ball.ticks < 20 && seen.tick % 5 === 0) {
    aim(ball.x, seen);
  }
  return ball.x - lean * (paddle.width + seen.balls[0].size) / 2;
}

onmessage = function (event) {
  postMessage({ id: event.data.id, target: choose(event.data) });
};
