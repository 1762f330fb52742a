import { numbersIn } from '../../../door/index.ts';
import { lines as base } from '../../../kit/lines/en.ts';

const { count } = numbersIn('en');

export const lines = {
  ...base,
  commands: {
    ...base.commands,
    party: 'Start a game that everyone in the channel can play',
    partyRounds: 'How many rounds to play (default 40)',
    partyRule: 'What counts as a match (default: pair, two of a rank)',
  },
  buttons: {
    ...base.buttons,
    score: 'My score',
  },
  party: {
    aRule: 'one of the rules that are offered as you type, such as `run` or `today`',
    todaysRule: 'the rule of today’s daily',
    otherRules: 'Add `rule:` to play by any of the daily’s 28 rules, or `rule:today` for today’s.',
    rule: (match: string): string =>
      `Anyone can play, from any round. When you see ${match}, press **Snap!** for 50 to 100 points: the sooner, the more. A wrong press costs 100.`,
    unranked: (rounds: number): string => `Unranked: the leaderboard needs ${rounds} rounds or more.`,
    playing: (amount: number): string => `${amount} playing`,
    late: (amount: number): string => `${amount} too late`,
    nobody: 'Nobody scores.',
    right: (amount: number, time: string): string => `${amount} right · best ${time}`,
    wrong: (amount: number, points: string): string => `${amount} wrong · ${points} each`,
    played: (amount: number): string => `${count(amount, 'person', 'people')} played.`,
    score: (points: string, place: number, people: number): string =>
      `Your points: **${points}**. Your place: **${place}** of ${people}.`,
    noScoreYet: 'You have no score yet. You are in from your first shout, once that round is settled.',
    noScore: 'You did not shout in this party, so you have no score.',
    full: (most: number): string =>
      `You have no score, because a party scores only the first ${most} people to shout.`,
    open: 'anyone can join',
    noMatch: 'No match!',
    early: (amount: number): string => `${amount} too soon`,
  },
  invitation: {
    title: 'Party time!',
    text: (minutes: number): string =>
      `Snap for the whole channel. The party starts ${minutes} minutes after the first person joins, so bring a friend.`,
    join: 'Join',
    starts: (when: string): string => `Starts ${when}`,
    lapsed: 'This invitation has lapsed. `/snap party` starts a party at any time.',
  },
  refusals: {
    ...base.refusals,
    notInParty: 'Only the host, or someone who has shouted in this party, can do that.',
  },
  help: {
    ...base.help,
    party: {
      title: 'Party',
      pitch: 'Snap for the whole channel, for points.',
      rules: [
        'Type `/snap party`. There is no lobby: anyone can play, from any round.',
        'Each round shows four cards. When two share a rank, press **Snap!** Everyone who is right gets 50 to 100 points: the sooner, the more. A wrong press costs 100.',
        '🏆 Whoever has the most points after the last round wins.',
      ],
    },
  },
};

export type PartyLines = typeof lines;
