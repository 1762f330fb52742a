/** The one definition of the table. The data stack and the embedded server both build it from this. */
export const TABLE = {
  partitionKey: 'pk',
  sortKey: 'sk',
  /** Seconds since 1970. */
  timeToLive: 'expires',
  /** Each partitions on a string and sorts on a number. A player's rows and a server's posts have these attributes. */
  indexes: {
    wins: { partitionKey: 'scope', sortKey: 'rankedWins', isLowestBest: false, includes: ['name'] },
    fastest: { partitionKey: 'scope', sortKey: 'bestMs', isLowestBest: true, includes: ['name'] },
  },
} as const;

export const TICK_QUEUE = {
  /** No longer than a claim on the board, so that a dealer never outlives its own. */
  dealerTimeoutSeconds: 8,
  visibilitySeconds: 10,
  /** Fifteen minutes of retries, a token's life. With 5, a 150 s storage outage strands most games. */
  maxReceives: 90,
} as const;

/** The sweep that makes scheduled posts. */
export const SWEEP = {
  everySeconds: 60,
  /** It starts on no further server after this long. */
  startsForSeconds: 55,
  /** With time for the last server, and for saving what halted it. */
  timeoutSeconds: 90,
} as const;
