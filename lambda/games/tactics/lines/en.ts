import { lines as base } from '../../../kit/lines/en.ts';

const RULES =
  'You each hold the cards 2 to 10, and each plays once. Every round has a prize, worth its number. Both choose a card in secret, and the higher takes the prize. A tie goes to the luck of the draw. 28 points win.';

/** Those under `tactics` must fit one row of a phone. */
export const lines = {
  ...base,
  commands: {
    ...base.commands,
    tactics: 'you choose your cards',
    bots: 'How well the computer plays tactics (default: normal)',
  },
  buttons: {
    ...base.buttons,
    resign: 'Resign',
    concede: 'Yes, resign',
    playOn: 'Play on',
  },
  lobby: {
    ...base.lobby,
    rules: RULES,
    challengeTitle: 'Tactics: a challenge',
    challenge: (challenger: string, opponent: string): string =>
      `${challenger} challenges ${opponent} to War with a choice.`,
    openChallenge: (challenger: string): string => `${challenger} challenges anyone to War with a choice.`,
  },
  tactics: {
    prize: 'Prize',
    points: (amount: number): string => `${amount} points`,
    goal: (points: number): string => `First to ${points} points wins`,
    toCome: (prizes: string): string => `Prizes left: ${prizes}`,
    lastPrize: 'This is the last prize',
    rules: (prize: number): string[] => [
      'Press a card, in secret.',
      `The higher wins ${prize} points.`,
      'Each card plays only once.',
    ],
    previous: 'Previous round',
    takes: (name: string, prize: number): string => `${name} took ${prize} points`,
    winsWar: (name: string, prize: number): string => `War! ${name} took ${prize}`,
    hasChosen: (name: string): string => `${name} has chosen`,
    resigning: (name: string): string => `${name}, really resign?`,
    bothResigning: 'Both of you: really resign?',
    blueHand: (name: string): string => `Blue cards, after \`♠\`: ${name}`,
    unrated: 'Unrated: three a day count',
    youChose: (card: number): string => `You chose your ${card}`,
  },
  final: {
    ...base.final,
    gaveUp: (name: string): string => `${name} resigned.`,
    claimed: (name: string): string => `${name} did not choose, and the win was claimed.`,
    tooMany: 'Unrated: only a pair’s first three games of a day are rated.',
    unplayed: 'Unrated: it ended before both had played a card.',
  },
  replies: {
    ...base.replies,
    chosen: (card: number): string =>
      `You chose your ${card}, and a choice is final. Now it is your opponent’s turn.`,
    spent: (card: number): string =>
      `You have already played your ${card}. Choose a card that you still hold.`,
  },
  refusals: {
    ...base.refusals,
    roundOver: 'That round is over. Choose a card for the new prize.',
    tooManyOpen: 'You have opened ten games of tactics. Finish or resign one, and then start another.',
    asked: 'To resign, press **Yes, resign** on the board.',
    notAsked: 'Only the player who pressed **Resign** can answer that.',
  },
  stats: {
    ...base.stats,
    rating: 'Rating',
    ratings: 'Tactics ratings',
    ratingLists: 'Ratings in tactics, which go back to 1000',
    ratingRule: 'Everyone starts at 1000, and is listed after three games against people.',
    noRatings:
      'Nobody has played three games of tactics against a person here yet. Type `/war mode:tactics` and name a friend!',
  },
  help: {
    ...base.help,
    tactics: {
      title: 'Tactics',
      pitch: 'War with a choice: outguess your opponent.',
      rules: [
        'Type `/war` to challenge anyone, or `/war mode:tactics` with an `opponent`. Name yourself to play the computer. Typing the challenge again brings the board to you.',
        RULES,
        'You can take days: I ping you when it is your move, and `/snap games` lists your games. After 12 hours **Claim** sends a last call, and 12 hours later it wins. A game lapses after 14 days with no move.',
        'A pair’s first three games of a day are rated, once both have played a card: `/snap leaderboard game:war`.',
      ],
    },
  },
};

export type TacticsLines = typeof lines;
