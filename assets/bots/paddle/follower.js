// Paddle games, weakest: ambles after the first ball.
onmessage = function (event) {
  var seen = event.data;
  var gap = seen.balls[0].x - seen.paddle.x;
  postMessage({ id: seen.id, target: seen.paddle.x + Math.max(-2, Math.min(2, gap)) });
};
