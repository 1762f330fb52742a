import { lines as base } from '../../languages/en.ts';
import { numbersIn } from '../../languages/numbers.ts';
import { rules } from '../match-rules/en.ts';

const { count } = numbersIn('en');
const cards = (amount: number): string => count(amount, 'card', 'cards');

/** The lines that games share. Those under `ready` and `round` must fit one row of a phone. */
export const lines = {
  ...base,
  cards,
  commands: {
    ...base.commands,
    war: 'Challenge someone to War',
    pace: 'How long a flip stays open: 2, 3 or 6 seconds',
    opponent: 'Who to play (default: anyone); name yourself to play the computer',
  },
  buttons: {
    ...base.buttons,
    join: 'Join',
    leave: 'Leave',
    start: 'Start',
    accept: 'Accept',
    decline: 'Decline',
    nextWar: 'Next war',
    nextSnap: 'Next snap',
    computer: 'Play the computer',
    withdraw: 'Withdraw',
  },
  lobby: {
    ...base.lobby,
    challengeTitle: 'War: a challenge',
    challenge: (challenger: string, opponent: string): string =>
      `${challenger} challenges ${opponent} to War.`,
    lapses: (when: string): string => `Deadline: ${when}`,
    openChallenge: (challenger: string): string => `${challenger} challenges anyone to War.`,
  },
  /** For each rule: a hint that fits one row of a phone, and what follows "When you see". */
  rules,
  ready: {
    title: 'Get ready',
  },
  round: {
    title: (round: number, rounds: number): string => `Round ${round}/${rounds}`,
    snaps: (name: string): string => `${name} snaps!`,
    missed: 'Match missed',
  },
  final: {
    ...base.final,
    rounds: (played: number): string => `The rounds ran out after ${played}.`,
    stopped: (played: number): string => `Stopped after round ${played}. It does not count in stats.`,
    fastest: (name: string, time: string): string => `Fastest snap: ${name}, ${time}`,
    resigned: (name: string, played: number): string => `${name} resigned after round ${played}.`,
    ranked: 'Ranked: it counts on the leaderboard.',
    unrankedOptions: (options: string): string => `Unranked, because of ${options}.`,
    wasReset: 'Unranked: the leaderboard was reset during the game.',
    speedAlone: 'Its shouts still count on the speed list.',
    tooFewMatches: 'Unranked: fewer than three matches came up.',
    tooFewShouters: 'Unranked: it takes two people who each shout on a match.',
  },
  refusals: {
    ...base.refusals,
    notSeated:
      'You have no seat in this game. Take one in a lobby, or type `/snap start` once this game ends.',
    alreadySeated: 'You already have a seat.',
    started: 'That game has already started. If you have no seat, join the next one.',
    notHost: 'Only the host can do that.',
    notChallenged: 'Only the challenged player can accept. Type `/war` to start your own.',
    notAtWar: 'Only the two players can do that. Type `/war` to start your own.',
    selfChallenge: 'You can’t challenge yourself, but the computer will play.',
    botChallenge: 'Other bots can’t play, but the computer will.',
    opponentGone: 'I no longer have your opponent on record. Type `/war` and name them to play again.',
    hostsTooMany: 'You are already hosting three games. Finish one, and then start another.',
    alreadyChallenged: 'You have already challenged them. Wait for their answer.',
    taken: 'Someone else has accepted. Type `/war` to post a challenge of your own.',
    ownChallenge: 'This is your own challenge. Wait for someone to accept it.',
    alreadyPlaying: 'You two already have a game. `/snap games` links to it.',
    shutOut: 'They can’t see this channel. Type the command in one that you share.',
  },
  stats: {
    ...base.stats,
    war: (won: number, lost: number, drawn: number): string => `${won} won, ${lost} lost, ${drawn} drawn`,
    games: 'Games',
    wins: 'Wins',
    snaps: 'Snaps',
    wrongShouts: 'Wrong shouts',
    best: 'Best reaction',
    mean: 'Mean reaction',
    winCount: (amount: number): string => count(amount, 'win', 'wins'),
    raceLists: 'Ranked wins and speed in races and parties',
    mostWins: 'Ranked wins',
    fastest: 'Speed',
    speedRule: 'Speed is the mean of ten or more right shouts. Each wrong one adds 5s to their total.',
  },
};

export type KitLines = typeof lines;
