import { dayOf } from '../../../core/games/daily.ts';
import { MATCH_RULES, ruleOfDay } from '../../../core/games/match-rules.ts';
import {
  MOST_PARTY_PEOPLE,
  PARTY_OPTIONS,
  type PartyOptions,
  partyOptions,
} from '../../../core/games/party.ts';
import { isInWindow } from '../../../core/games/snap-options.ts';
import { type Standing, standingsOf } from '../../../core/games/standings.ts';
import { onReplay } from '../../discord/after-game.ts';
import { move, onButton } from '../../discord/buttons.ts';
import { command } from '../../discord/commands.ts';
import { askBoard } from '../../discord/moves.ts';
import { type Reply, type Request, tell } from '../../discord/request.ts';
import { openInChannel } from '../../discord/shared/channel.ts';
import { SNAP_BOOK } from '../../kit/scoring/race-book.ts';
import { raceEarnings } from '../../kit/scoring/races.ts';
import { newFlipping, shoutedScript } from '../../kit/shouting/flips.ts';
import { lazy } from '../../lazy.ts';
import { seatOf } from '../../referee/game.ts';
import { OVERDUE_MS } from '../../referee/schedule.ts';
import { pressSnap, resumeShouting, type ShoutedKind } from '../../referee/shouts.ts';
import { timeOf } from '../../snowflake.ts';
import { RESUME, RUNNING_GAMES } from '../parts/pauses.ts';
import {
  FINAL_SCORE,
  nextPartyFrame,
  type PartyState,
  partyDue,
  SCORE,
  SHOUT,
  type StoredScript,
  stored,
} from './frames.ts';
import type { PartyLines } from './lines/en.ts';
import { LINES, say } from './lines/index.ts';
import { playedOut, showPoints } from './results.ts';

/** For this long after a frame is drawn, a press on it may store its presser's name without reading the game. */
const LAST_PRESS_MS = OVERDUE_MS + 10_000;

export const party: ShoutedKind<PartyState, StoredScript, PartyLines> = {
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
        rule: { allowed: [...MATCH_RULES, 'today'], description: say(({ commands }) => commands.partyRule) },
      },
      (request, { rule, ...given }) =>
        start(request, {
          ...given,
          rule: rule === 'today' ? ruleOfDay(dayOf(timeOf(request.caller.id))) : rule,
        }),
    ),
  ],
  moves: [move(RESUME, resumeShouting)],
  buttons: [
    onButton(SHOUT, (request, id) => pressSnap(request, party, id)),
    onButton(SCORE, (request, id) =>
      askBoard(request, party, id, (game) =>
        tellScore(
          request,
          standingsOf(game.state.totals),
          seatOf(game, request.caller.person.id),
          'noScoreYet',
        ),
      ),
    ),
    onReplay(
      FINAL_SCORE,
      () => party,
      (request, { users, script }) =>
        tellScore(
          request,
          playedOut(script).end.standings,
          users.indexOf(request.caller.person.id),
          'noScore',
        ),
    ),
  ],
  rematch: (request, { script }) => start(request, script.options),
  quota: RUNNING_GAMES,
  shouts: {
    isOpenToAll: true,
    stranger: say(({ refusals }) => refusals.notInParty),
    hasPlayed: ({ state }) => state.played > 0,
    isStraggler: ({ state: { frame, options } }, at) =>
      frame.kind === 'result' && isInWindow(at - frame.shownAt, options.pace),
  },

  due: partyDue,
  whenDue: nextPartyFrame,

  async script(game, ports) {
    const { options, played } = game.state;
    const { seed, ...shouted } = await shoutedScript(game, ports);
    shouted.shouts.sort((one, other) => one.round - other.round || one.seat - other.seat);
    return { seed, options, people: game.people.length, played, ...shouted };
  },
  winner: (script) => playedOut(script).race.verdict.winner,
  scorebook: SNAP_BOOK,
  earnings: ({ script }) => raceEarnings(playedOut(script).race),

  async clearUp({ id, delivery }, { presses, clock }) {
    const quietAt = delivery.drawnAt + LAST_PRESS_MS;
    return clock.now() >= quietAt && (await presses.blankNames(id)) ? null : quietAt;
  },

  lines: LINES,
  views: lazy(() => import('./views.ts')),
};

function start(request: Request, chosen: Partial<PartyOptions>): Promise<Reply> {
  return openInChannel<PartyState>(request, party, (_, now, { pace }) => ({
    people: [],
    state: {
      frame: { kind: 'ready' },
      ...newFlipping(now),
      options: partyOptions({ pace, ...chosen }),
      played: 0,
      totals: [],
    },
  }));
}

function tellScore(
  request: Request,
  standings: Standing[],
  seat: number,
  absent: 'noScore' | 'noScoreYet',
): Promise<Reply> {
  const own = standings.find((standing) => standing.seat === seat);
  return tell(
    request,
    say(({ party }) => {
      if (own) return party.score(showPoints(own.points), own.place, standings.length);
      return standings.length >= MOST_PARTY_PEOPLE ? party.full(MOST_PARTY_PEOPLE) : party[absent];
    }),
  );
}
