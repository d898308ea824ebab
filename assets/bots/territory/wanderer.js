// Territory, weakest: walks at random and remembers nothing.
var directions = ["up", "right", "down", "left"];

onmessage = function (event) {
  postMessage({ id: event.data.id, direction: directions[Math.floor(Math.random() * 4)] });
};
