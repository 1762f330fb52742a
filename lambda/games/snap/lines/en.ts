import { numbersIn } from '../../../door/index.ts';
import { lines as base } from '../../../kit/lines/en.ts';

const { count, plural } = numbersIn('en');
const { cards } = base;

/** Those under `ready` and `round` must fit one row of a phone. */
export const lines = {
  ...base,
  commands: {
    ...base.commands,
    start: 'Open a game of Snap in this channel',
    players: 'Seats at the table; computers take the empty ones (default: up to 7 people, at least 4 seats)',
    rounds: 'The most rounds to play (default 40, or more in a race of two or three)',
    mode: 'race: the first shout wins. classic: only a lone shout wins. watch: computers only',
    until: 'Stop when the first player is out, or play on to the last one standing',
    bots: 'How sharp the computers are',
  },
  lobby: {
    ...base.lobby,
    title: 'Snap: who’s in?',
    host: 'host',
    openSeat: 'open seat',
    rounds: (amount: number): string => count(amount, 'round', 'rounds'),
    starts: (when: string): string => `Start: ${when}`,
    fills: 'Computers take the empty seats.',
    grows: (most: number, least: number): string =>
      `Up to ${most} can join. Computers fill the table to ${least}.`,
    brisk: 'The dealer skips most rounds that have no match.',
    unranked: (rounds: number): string =>
      `Unranked: the leaderboard needs a race of ${rounds} rounds or more, with the default \`until\`.`,
  },
  ready: {
    ...base.ready,
    race: 'Two of a rank? Snap first!',
    classic: 'Two of a rank? Snap alone!',
    watch: 'A lone shout wins a match.',
    brisk: 'Dull rounds are skipped.',
  },
  round: {
    ...base.round,
    pool: 'Pool',
    sitsOut: 'sits out',
    out: 'out',
    won: (amount: number): string => `Wins ${cards(amount)}.`,
    deadHeat: 'Dead heat',
    clash: 'Too many shouts',
    nothingMoves: 'No cards move.',
    wrongShout: (name: string): string => `${name}: no match!`,
    wrongShouts: (amount: number): string => `${amount} wrong shouts`,
    pooled: (amount: number): string => `${cards(amount)} to the pool.`,
    pooledAndFined: (pooled: number, fined: number): string => `${pooled} to the pool, ${fined} as a fine.`,
    players: (amount: number): string => count(amount, 'player', 'players'),
    reshuffled: (who: string, _amount: number): string => `${who} reshuffled`,
    wentOut: (who: string, amount: number): string => `${who} ${plural(amount, 'is', 'are')} out`,
    late: 'too late',
    early: 'too soon',
    barred: 'sat out',
    tied: 'A tie: no cards move.',
    benched: (who: string, amount: number): string => `${who} ${plural(amount, 'sits', 'sit')} out a match`,
    skipped: 'No match, so it was skipped.',
  },
  final: {
    ...base.final,
    'first-out': (who: string, played: number): string => `Out of cards in round ${played}: ${who}.`,
    'last-standing': (played: number): string => `Nobody was left to play against after round ${played}.`,
  },
  help: {
    ...base.help,
    snap: {
      title: 'Snap',
      pitch: 'Race to spot a pair, against friends or computers.',
      rules: [
        'Type `/snap start`. Friends press **Join**, and then you press **Start**. Computers take the empty seats.',
        'Each round, players turn a card onto their own pile. When two of the cards showing share a rank, press **Snap!** to win those piles and the pool. A wrong shout sends your face-up pile to the pool.',
        'The **pool** is nobody’s pile: cards left over from the deal, or lost by wrong shouts. The card that it shows can match too.',
        '🏆 Whoever has the most cards at the end wins.',
      ],
      race: 'the first shout wins. A wrong one also pays everyone a card and sits out the next match.',
      classic: 'only a lone shout wins.',
      watch: 'computers only.',
    },
  },
};

export type SnapLines = typeof lines;
