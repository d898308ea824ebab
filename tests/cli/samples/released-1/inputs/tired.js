var left = 40;
onmessage = function (e) {
    if (left-- === 0) throw 'tired';
    postMessage({id: e.data.id, direction: ['up', 'down', 'left', 'right'][Math.random() * 4 | 0]});
};
