import { ruleOfDay } from '../../../core/games/match-rules.ts';
import {
  MOST_PARTY_PEOPLE,
  PARTY_OPTIONS,
  type PartyOptions,
  partyOptions,
} from '../../../core/games/party.ts';
import { isInWindow } from '../../../core/games/snap-options.ts';
import { type Standing, standingsOf } from '../../../core/games/standings.ts';
import {
  type Answer,
  command,
  type GameKind,
  lazy,
  notice,
  onButton,
  onReplay,
  open,
  type Phrase,
  question,
  refuse,
  show,
  timeOf,
} from '../../door/index.ts';
import { RUNNING_GAMES } from '../../kit/frames.ts';
import { SNAP_BOOK } from '../../kit/scoring/race-book.ts';
import { raceEarnings } from '../../kit/scoring/races.ts';
import { fateOf } from '../../kit/shouting/flips.ts';
import { type HostsPace, hostsPaceIn, paceFor } from '../../kit/shouting/pace.ts';
import {
  FINAL_SCORE,
  GATHER,
  newInvitedParty,
  newParty,
  nextPartyFrame,
  type PartyState,
  SCORE,
  type StoredScript,
  stopParty,
  stored,
} from './frames.ts';
import type { PartyLines } from './lines/en.ts';
import { LINES, say } from './lines/index.ts';
import { playedOut, showPoints } from './results.ts';
import { RULE_CHOICES } from './rule-option.ts';

const views = lazy(() => import('./views.ts'));

/** An old invitation must not go on opening parties in a server that has turned them off. */
const INVITATION_MS = 24 * 3_600_000;

export const party: GameKind<PartyState, StoredScript, PartyLines> = {
  name: 'party',
  audience: 'channel',
  stored,
  commands: [
    command(
      'snap party',
      say(({ commands }) => commands.party),
      {
        rounds: { allowed: PARTY_OPTIONS.rounds, description: say(({ commands }) => commands.partyRounds) },
        pace: { allowed: PARTY_OPTIONS.pace, description: say(({ commands }) => commands.pace) },
        rule: { allowed: RULE_CHOICES, description: say(({ commands }) => commands.partyRule) },
      },
      async ({ club }, { rule, ...given }) =>
        start(
          { ...given, rule: rule === 'today' ? ruleOfDay((await club()).today) : rule },
          () => given.pace,
        ),
    ),
  ],
  buttons: [
    question(SCORE, ({ state }, seat) => scoreOf(standingsOf(state.totals), seat, 'noScoreYet')),
    onReplay(FINAL_SCORE, async ({ person, locale }, { users, script }) => {
      const score = scoreOf(playedOut(script).end.standings, users.indexOf(person.id), 'noScore');
      return show('player', notice(await score(locale)));
    }),
    onButton(GATHER, ({ at, pressed }) =>
      pressed && at > timeOf(pressed.message) + INVITATION_MS
        ? refuse(say(({ invitation }) => invitation.lapsed))
        : open(({ pace, now }) => newInvitedParty(partyOptions({ pace }), now), { holds: 'channel' }),
    ),
  ],
  rematch: (_, { script }) => start(script.options, hostsPaceIn(script)),
  stranger: say(({ refusals }) => refusals.notInParty),
  quota: RUNNING_GAMES,

  whenDue: nextPartyFrame,
  stop: stopParty,
  shouts: {
    from: 'anyone',
    fate(game, at) {
      const { frame, options } = game.state;
      const isStraggler = frame.kind === 'result' && isInWindow(at - frame.shownAt, options.pace);
      return isStraggler ? 'shouted' : fateOf(game, at);
    },
  },

  script({ seed, people, state: { options, played, guessed, ownPace } }, past) {
    const shouts = past.shouts.toSorted((one, other) => one.round - other.round || one.seat - other.seat);
    const { resigned, wasReset } = past;
    return { seed, options, people: people.length, played, shouts, resigned, guessed, wasReset, ownPace };
  },
  winner: (script) => playedOut(script).race.verdict.winner,
  scorebook: SNAP_BOOK,
  earnings: ({ script }) => raceEarnings(playedOut(script).race),

  invitation: async (lines) => (await views()).invitation(lines),

  lines: LINES,
  views,
};

function start(chosen: Partial<PartyOptions>, hosts: HostsPace): Answer<PartyState> {
  return open(
    (given) => {
      const { pace, ownPace } = paceFor(hosts, given.pace);
      return newParty(partyOptions({ ...chosen, pace }), ownPace);
    },
    { holds: 'channel' },
  );
}

function scoreOf(standings: Standing[], seat: number, absent: 'noScore' | 'noScoreYet'): Phrase {
  const own = standings.find((standing) => standing.seat === seat);
  return say(({ party }) => {
    if (own) return party.score(showPoints(own.points), own.place, standings.length);
    return standings.length >= MOST_PARTY_PEOPLE ? party.full(MOST_PARTY_PEOPLE) : party[absent];
  });
}
