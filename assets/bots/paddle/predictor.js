// Paddle games, middling: works out where the next ball will come down, and waits there.
function landing(ball, seen) {
  var ticks = (seen.paddle.y - ball.y) / ball.vy;
  var left = seen.field.border + ball.size / 2;
  var span = seen.field.width - 2 * left;
  // Bouncing between two walls is a straight flight, folded.
  var folded = Math.abs(ball.x + ball.vx * ticks - left) % (2 * span);
  return { ticks: ticks, x: left + Math.min(folded, 2 * span - folded) };
}

onmessage = function (event) {
  var seen = event.data;
  var next = { ticks: Infinity, x: seen.field.width / 2 };
  seen.balls.forEach(function (ball) {
    if (ball.vy > 0 && ball.y < seen.paddle.y && landing(ball, seen).ticks < next.ticks) {
      next = landing(ball, seen);
    }
  });
  postMessage({ id: seen.id, target: next.x });
};
