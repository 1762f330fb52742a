import { numbersIn } from '../../../door/index.ts';
import { lines as base } from '../../../kit/lines/en.ts';

const { count } = numbersIn('en');

/** Those under `flip` must fit one row of a phone. */
export const lines = {
  ...base,
  commands: {
    ...base.commands,
    daily: 'Play today’s 20 flips, alone and at your own pace',
  },
  buttons: {
    ...base.buttons,
    pass: 'Pass',
    practice: 'Practice',
    share: 'Share',
    play: 'Play',
    today: 'Today’s try',
    nextMistake: 'Next mistake',
  },
  flip: {
    title: (number: number, flips: number): string => `Flip ${number}/${flips}`,
    first: 'The clock is running.',
    right: 'Last one right',
    wrong: (penalty: string): string => `Last one wrong: ${penalty}`,
    match: 'A match',
    noMatch: 'No match',
  },
  daily: {
    title: 'Daily Snap',
    time: (ms: number): string => `${(ms / 1000).toFixed(1)}s`,
    rule: (match: string): string =>
      `Cards are flipped 20 times. Press **Snap!** when you see **${match}**. If not, press **Pass**.`,
    scoring:
      'The lowest total time wins, and each mistake adds 10s. **Start** begins your one try for today.',
    uncounted: 'Practice counts for nothing.',
    mistakes: (amount: number): string => count(amount, 'mistake', 'mistakes'),
    place: 'Place today',
    placeYesterday: 'Place yesterday',
    best: 'Best for this rule',
    streak: 'Streak',
    longest: 'Longest streak',
    played: 'Days played',
    days: (amount: number): string => count(amount, 'day', 'days'),
    next: (when: string): string => `Next daily: ${when}`,
    nextIsOpen: 'The next daily is open.',
    fastest: 'Fastest today',
    yesterday: 'Yesterday’s winner',
    empty: 'Nobody has finished today’s daily here yet. Be the first!',
    shared: 'You have already shared this result.',
    tooOld: 'That try was for an earlier day. Here is today’s.',
  },
  help: {
    ...base.help,
    daily: {
      title: 'Daily',
      pitch: 'Twenty flips alone, at your own pace, with a new rule each day.',
      rules: [
        'Type `/snap daily` to see today’s rule. Only you see the game. Answer each of 20 flips with **Snap!** for a match, or **Pass**.',
        'You have one try a day, and the day changes at midnight UTC. Type the command again to go on with it, or to see your result. **Practice** as often as you like.',
        '🏆 The lowest total time wins. A mistake adds 10s, and a flip counts for at most 30s. A streak forgives one missed day in seven.',
      ],
    },
  },
};

export type DailyLines = typeof lines;
