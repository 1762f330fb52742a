import { numbersIn } from '../../../door/index.ts';
import { lines as base } from '../../../kit/lines/en.ts';

const { count, plural } = numbersIn('en');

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
    rule: (match: string): string => `Press **Snap!** when you see **${match}**. If not, press **Pass**.`,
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
    lists: 'The daily’s lists: today, yesterday, and the points of this month and the last',
    before: (card: string): string => `Say that card was ${card}:`,
    labelled: (label: string, value: string): string => `${label}: **${value}**`,
    ownCards: 'Everyone gets 20 flips of their own cards.',
    forgiven: (slowest: string, counted: string): string => `Slowest flip: ${slowest}, counted as ${counted}`,
    placed: (place: string): string => `No. ${place}`,
    latest: 'Latest time',
    fastestEver: 'Best time',
    tooOldToShare: 'That result is from an earlier day, so it can no longer be shared.',
    replaced: 'That practice has been replaced by a newer one.',
    notPlayed: 'You have not played today’s daily.',
    hasPlayed: 'You have played today’s daily.',
  },
  unlisted: {
    keptOff: 'Not listed: an admin keeps you off this server’s lists.',
    reset: 'Not listed: an admin reset the list after this try began.',
    forgotten: 'Not listed: you erased your stats after this try began.',
    other: 'Not listed: you were kept off the lists during this try.',
    beyond: 'Outside the top 100',
  },
  streak: {
    forgiven: 'A missed day was forgiven.',
    ended: (days: string): string => `Your streak of ${days} has ended.`,
    lapses: (when: string): string => `Unless you play again, it lapses ${when}.`,
    server: 'Server streak',
  },
  monthly: {
    points: (amount: number, shown: string): string => `${shown} ${plural(amount, 'point', 'points')}`,
    counting: (days: number): string => `Your best 15 days count. You have ${days}, so another adds in full.`,
    toBeat: (points: string): string => `Your best 15 days count. A further day must beat ${points}.`,
    rule: 'Points from each person’s best 15 days. ⭐ played 20 days.',
    champions: 'Champions',
    champion: 'Champion',
    settles: (when: string): string => `The month is settled ${when}.`,
    empty: (month: string): string =>
      `Nobody is on the daily’s list here for ${month}. Type \`/snap daily\` to play today’s.`,
  },
  morning: {
    rule: (match: string): string => `Today it’s Snap! when you see **${match}**.`,
    players: (amount: number, shown: string): string =>
      `${shown} ${plural(amount, 'person', 'people')} played.`,
  },
  help: {
    ...base.help,
    daily: {
      title: 'Daily',
      pitch: 'Twenty flips alone, at your own pace, with a new rule each day.',
      rules: [
        'Type `/snap daily` to see today’s rule. Only you see the game. Answer each of 20 flips with **Snap!** for a match, or **Pass**.',
        'You have one try a day. The day turns at midnight UTC, or in the time zone that the server has set. Type the command again to go on with your try, or to see your result. **Practice** as often as you like.',
        '🏆 The lowest total time wins. A mistake adds 10s, and a flip counts for at most 30s. Your slowest flip is forgiven: it counts as the median of the others. A streak forgives one missed day in seven.',
        '👑 A try earns 6000 ÷ (60 + seconds) points, and your best 15 days make your month. If two or more played, the month’s leader is the server’s champion. Playing on 20 days earns a ⭐.',
      ],
    },
  },
};

export type DailyLines = typeof lines;
