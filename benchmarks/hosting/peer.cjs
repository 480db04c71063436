// A boardgame.io server on loopback, for a trivial game with a 2 kB view.
const { Server, FlatFile, SocketIO } = require("boardgame.io/server");

const [port, dir] = process.argv.slice(2);
const game = {
  name: "count",
  setup: () => ({ count: 0, filler: "x".repeat(2000) }),
  moves: {
    step: ({ G }) => {
      G.count += 1;
    },
  },
  turn: { minMoves: 1, maxMoves: 1 },
  disableUndo: true,
};
const server = Server({
  games: [game],
  origins: [],
  db: dir ? new FlatFile({ dir }) : undefined,
  // The load generator answers no pings.
  transport: new SocketIO({ socketOpts: { pingInterval: 3600000 } }),
});
const listen = server.app.listen.bind(server.app);
server.app.listen = (number, done) => listen(number, "127.0.0.1", done);
server.run(Number(port), () => console.log("ready"));
