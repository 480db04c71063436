export const you = (more = {}) => ({
  name: "Ada",
  kind: "human",
  score: 5,
  won: true,
  isYours: true,
  ...more,
});

export const bot = (kind, more = {}) =>
  you({ name: "Bot 2", kind, score: 0, won: false, isYours: false, ...more });

/** A duel that Ada won against a bot. */
export const game = (id, at, more = {}) => ({
  id,
  game: "duel",
  at,
  seats: [you(), bot("basic")],
  options: {},
  isEdited: false,
  isPractice: false,
  ...more,
});
