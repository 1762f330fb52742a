/** What the referee says about any game of turns. Those under `clock` must fit one row of a phone. */
export const lines = {
  clock: {
    waitsFor: (names: string): string => `Waiting for ${names}`,
    lastCall: (when: string): string => `Last call: ${when}`,
    claim: (when: string): string => `Claim: ${when}`,
    lapses: (when: string): string => `Lapses: ${when}`,
  },
  notices: {
    yourMove: (game: string, link: string): string => `Your move in ${game}: ${link}`,
    lastCall: (game: string, link: string, when: string): string =>
      `Last call in ${game}: ${link}\nUnless you move, your opponent can claim the win ${when}.`,
    howToFind: 'Can’t reach the board? Type the challenge again, in any channel.',
    howToMute: '`/snap games` can mute these.',
  },
  claims: {
    button: 'Claim',
    yourMove: 'It is your move. You can claim only while the game waits for someone else.',
    lastCallFrom: (when: string): string =>
      `They have 12 hours to move. After that, **Claim** sends them a last call: ${when}`,
    winFrom: (when: string): string =>
      `They have had a last call. If they do not move, **Claim** wins: ${when}`,
    onItsWay: 'Their last call is on its way.',
    wasAway: (when: string): string =>
      `I was out of reach for a while, and that time does not count against them. **Claim** wins: ${when}`,
  },
  list: {
    command: 'List your games and open challenges, or mute their pings',
    title: 'Your games',
    yourMove: 'Your move',
    theirMove: 'Waiting for others',
    open: 'Open challenges',
    none: 'You have no games of turns here. Type `/war` to challenge anyone.',
    more: (amount: number): string => `And ${amount} more.`,
    mute: 'Mute pings',
    unmute: 'Unmute pings',
    muted: 'Muted in every server: only a last call pings you.',
    anyone: 'open to anyone',
  },
  stopping: {
    which: 'Which game should stop? If you play in it, you resign.',
    button: (number: number): string => `Stop ${number}`,
    notYours: 'Only its players, or someone with Manage Messages, can stop a game here.',
  },
};

export type TurnLines = typeof lines;
