import { lines as base } from '../../languages/en.ts';
import { numbersIn } from '../../languages/numbers.ts';

const { count } = numbersIn('en');
const cards = (amount: number): string => count(amount, 'card', 'cards');

/** The lines of the parts that games share. Those under `ready` and `round` must fit one row of a phone. */
export const lines = {
  ...base,
  cards,
  commands: {
    ...base.commands,
    war: 'Challenge someone to War',
    opponent: 'Who to play; name yourself to play the computer',
    pace: 'How long a flip stays open: 2, 3 or 6 seconds',
    shout: 'Shout Snap!',
    board: 'Move the board to the bottom of the channel',
    stop: 'End this channel’s game. If you are playing, you resign',
  },
  buttons: {
    ...base.buttons,
    join: 'Join',
    leave: 'Leave',
    start: 'Start',
    snap: 'Snap!',
    resume: 'Resume',
    accept: 'Accept',
    decline: 'Decline',
    nextWar: 'Next war',
    nextSnap: 'Next snap',
    computer: 'Play the computer',
  },
  lobby: {
    ...base.lobby,
    challengeTitle: 'War: a challenge',
    challenge: (challenger: string, opponent: string): string =>
      `${challenger} challenges ${opponent} to War.`,
    lapses: (when: string): string => `Deadline: ${when}`,
  },
  /** For each rule: a hint that fits one row of a phone, and what follows "When you see". */
  rules: {
    pair: { hint: 'Same rank twice? Snap!', match: 'two cards of one rank' },
    suit: { hint: 'Three of a suit? Snap!', match: 'three or more cards of one suit' },
    run: {
      hint: 'Two ranks in a row? Snap!',
      match: 'two ranks in a row, such as 8 and 9, or K and A (but not A and 2)',
    },
    twelve: { hint: 'Two that make 12? Snap!', match: 'two cards that add up to 12' },
    rainbow: { hint: 'All four suits? Snap!', match: 'all four suits among the five cards' },
    six: { hint: 'Same rank twice? Snap!', match: 'two of one rank among the six cards' },
    twins: {
      hint: 'Same rank and colour? Snap!',
      match: 'two cards of one rank that are both red (hearts, diamonds) or both black (spades, clubs)',
    },
  },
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
  notices: {
    ...base.notices,
    pausedTitle: 'Paused',
    paused: 'Nobody has pressed for a while. The cards are safe. Press **Resume** to play on.',
  },
  replies: {
    ...base.replies,
    shouted: 'Sent. If it counts, the board will show it.',
    tooLate: 'Too late: that round was over. It cost you nothing.',
    justMoved: (link: string): string =>
      `The board has just been moved: ${link}\nFor a minute, only the host or a moderator can move it again.`,
    resumed: 'The game was paused, and is starting again.',
    notDealing: 'No cards are being turned right now. Shout when two of one rank show.',
    stopped: 'The game is stopped.',
    lobbyOpen: (link: string): string => `A lobby is open here: ${link}\nTake a seat in that one.`,
    busy: (link: string): string =>
      `This channel already has a game: ${link}\nIts host can end it with \`/snap stop\`.`,
    entered: (link: string): string => `You’re in: ${link}`,
    pressOnBoard: (label: string, link: string): string =>
      `To play on, press **${label}** on the board: ${link}`,
  },
  refusals: {
    ...base.refusals,
    noGame: 'There is no game of Snap in this channel. Type `/snap start` or `/snap party` to open one.',
    notSeated:
      'You have no seat in this game. Take one in a lobby, or type `/snap start` once this game ends.',
    alreadySeated: 'You already have a seat.',
    started: 'That game has already started. If you have no seat, join the next one.',
    alreadyMoving: 'The board is already on its way down. Give it a moment.',
    notHost: 'Only the host can do that.',
    mayNotStop: 'Only the host, or someone with Manage Messages, can stop this game. Ask one of them.',
    notChallenged: 'Only the challenged player can accept. Type `/war` to start your own.',
    notAtWar: 'Only the two players can do that. Type `/war` to start your own.',
    selfChallenge: 'You can’t challenge yourself, but the computer will play.',
    botChallenge: 'Other bots can’t play, but the computer will.',
    opponentGone: 'I no longer have your opponent on record. Type `/war` and name them to play again.',
    hostsTooMany: 'You are already hosting three games. Finish one, and then start another.',
    alreadyChallenged: 'You have already challenged them. Wait for their answer.',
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
    mostWins: 'Ranked wins',
    fastest: 'Speed',
    speedRule: 'Speed is the mean of ten or more right shouts. Each wrong one adds 5s to their total.',
  },
};

export type PartLines = typeof lines;
