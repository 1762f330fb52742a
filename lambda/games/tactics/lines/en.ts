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
    claim: 'Claim the win',
  },
  lobby: {
    ...base.lobby,
    rules: RULES,
    challengeTitle: 'Tactics: a challenge',
    challenge: (challenger: string, opponent: string): string =>
      `${challenger} challenges ${opponent} to War with a choice.`,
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
    bothChoose: 'Both choose a card',
    yourTurn: 'Choose your card',
    hasChosen: (name: string): string => `${name} has chosen`,
    resigning: (name: string): string => `${name}, really resign?`,
    topRows: (name: string): string => `Top two rows: ${name}`,
  },
  final: {
    ...base.final,
    gaveUp: (name: string): string => `${name} resigned.`,
    claimed: (name: string): string => `${name} did not choose, and the win was claimed.`,
  },
  replies: {
    ...base.replies,
    chosen: (card: number): string =>
      `You chose your ${card}, and a choice is final. Now it is your opponent’s turn.`,
    spent: (card: number): string =>
      `You have already played your ${card}. Choose a card that you still hold.`,
    claimFrom: (when: string): string =>
      `Your opponent has five minutes to choose.\nYou can claim the win: ${when}`,
  },
  refusals: {
    ...base.refusals,
    roundOver: 'That round is over. Choose a card for the new prize.',
    chooseFirst:
      'Choose your card first. If your opponent then does not choose for five minutes, you can claim the win.',
    tooManyOpen: 'You have opened ten games of tactics. Finish or resign one, and then start another.',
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
        'Type `/war mode:tactics` and choose an `opponent`, or yourself to play the computer. There is no timer, so you can take days. Type it again to bring the board back.',
        RULES,
        'If your opponent has not chosen five minutes after you, you can press **Claim the win**. Games between people are rated: `/snap leaderboard game:war`.',
      ],
    },
  },
};

export type TacticsLines = typeof lines;
