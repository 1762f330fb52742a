import * as v from 'valibot';
import { partyOptionsSchema } from '../../../core/games/option-schema.ts';
import { PARTY_OPTIONS, type PartyOptions, partyOptions } from '../../../core/games/party.ts';
import { optionSpecs } from '../../discord/command-spec.ts';
import { openGame } from '../../discord/open-game.ts';
import type { Request } from '../../discord/request.ts';
import type { Reply } from '../../discord/responses.ts';
import { resignedSeat } from '../../referee/game.ts';
import { packLog, shoutLog } from '../../store/codecs.ts';
import { count } from '../../store/items.ts';
import { noteActivity } from '../flips.ts';
import { type GameKind, gameKind } from '../game-kind.ts';
import { raceResults } from '../races.ts';
import { nextPartyFrame, type PartyGame, partyFrameMs, type StoredScript, settleLast } from './frames.ts';
import { SCORE_BUTTONS } from './my-score.ts';
import { playedOut } from './results.ts';
import { views } from './views.ts';

const progress = { options: partyOptionsSchema, played: count, guessed: v.array(count) };

export const party: GameKind = gameKind<PartyGame, StoredScript>({
  name: 'party',
  holdsChannel: true,
  shoutButton: 'shout',
  isOpenToAll: true,
  moves: {},
  enter: () => 'started',
  strangerRefusal: 'notInParty',
  challenged: () => null,
  hasBegun: ({ played }) => played > 0,
  noteActivity,
  frameMs: partyFrameMs,
  next: nextPartyFrame,
  settle: settleLast,
  script(game, log) {
    const shouts = log.toSorted((one, other) => one.round - other.round || one.seat - other.seat);
    const { seed, options, people, played, guessed } = game;
    return { seed, options, people: people.length, played, shouts, resigned: resignedSeat(game), guessed };
  },
  results: ({ script }) => raceResults(playedOut(script).race),
  stored: {
    frame: v.object({
      kind: v.literal('result'),
      shouts: count,
      late: count,
      early: count,
      shownAt: v.number(),
      scored: v.array(count),
      fastest: v.nullable(v.object({ seat: count, ms: count })),
    }),
    state: {
      read: v.object({ ...progress, totals: v.array(v.number()), heardAt: v.number() }),
      write: ({ options, played, totals, guessed, heardAt }) => ({
        options,
        played,
        totals,
        guessed,
        heardAt,
      }),
    },
    script: {
      read: v.object({
        ...progress,
        seed: v.string(),
        people: count,
        shouts: shoutLog,
        resigned: v.optional(count),
      }),
      write: (script) => ({ ...script, shouts: packLog(script.shouts) }),
    },
  },
  views,
  commands: [
    {
      name: 'snap party',
      describe: ({ commands }) => commands.party,
      options: optionSpecs(PARTY_OPTIONS, ({ commands }) => ({
        rounds: commands.partyRounds,
        pace: commands.pace,
      })),
      run: (request, given) => start(request, partyOptions(given)),
    },
  ],
  rematch: (request, { script }) => start(request, script.options),
  buttons: SCORE_BUTTONS,
});

function start(request: Request, options: PartyOptions): Promise<Reply> {
  return openGame<PartyGame>(request, 'party', (_, now) => ({
    ...{ people: [], frame: { kind: 'ready' } as const },
    ...{ options, played: 0, totals: [], guessed: [], heardAt: now },
  }));
}
