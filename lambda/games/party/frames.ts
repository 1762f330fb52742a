import * as v from 'valibot';
import { partyOptionsSchema } from '../../../core/games/option-schema.ts';
import { MOST_PARTY_PEOPLE, type PartyFlip, partyFlip, pointsFor } from '../../../core/games/party.ts';
import { buttonType } from '../../discord/buttons.ts';
import type { Due, GameKind, Showing } from '../../door/index.ts';
import { codec } from '../../kit/piles.ts';
import {
  FLIPPING,
  flipDue,
  gatherPresses,
  type Hearing,
  hear,
  isHeldOver,
  SHOUTED,
  shouldPause,
} from '../../kit/shouting/flips.ts';
import type { Game, Person } from '../../referee/game.ts';
import type { Ports } from '../../referee/ports.ts';
import { SHOUT_ACTIONS } from '../../referee/quick-shout.ts';
import { EDIT_GAP_MS } from '../../referee/schedule.ts';
import { count } from '../../store/items.ts';
import { packLog } from '../../store/press-store.ts';
import { READY_MS } from '../parts/pauses.ts';

/** With no lobby, people need this long to gather and read the rule. */
const GATHER_MS = 10_000;

export const SHOUT = buttonType(SHOUT_ACTIONS.anyone);
/** `My score` on a live board, and on the final frame. */
export const SCORE = buttonType('score');
export const FINAL_SCORE = buttonType('scored');

/** How a settled round went. */
const told = v.object({
  shouts: count,
  late: count,
  early: count,
  fastest: v.nullable(v.object({ seat: count, ms: count })),
});

/** It keeps when the flip appeared and which seats were scored, for the presses that were still on their way. */
const result = v.object({
  kind: v.literal('result'),
  ...told.entries,
  shownAt: v.number(),
  scored: v.array(count),
});

const state = v.object({
  frame: v.variant('kind', [v.object({ kind: v.picklist(['ready', 'flip', 'paused']) }), result]),
  ...FLIPPING,
  options: partyOptionsSchema,
  played: count,
  /** By seat, which is the order of joining. */
  totals: v.array(v.number()),
});

const script = v.object({ ...SHOUTED, options: partyOptionsSchema });

export type Told = v.InferOutput<typeof told>;
export type PartyState = v.InferOutput<typeof state>;
export type StoredScript = v.InferOutput<typeof script>;
type PartyGame = Game<PartyState>;

export const stored: GameKind<PartyState, StoredScript>['stored'] = {
  state: codec(state, (live) => ({ ...live, log: packLog(live.log) })),
  script: codec(script, (played) => ({ ...played, shouts: packLog(played.shouts) })),
};

export function partyDue({ state }: PartyGame): Due {
  const { kind } = state.frame;
  if (kind === 'paused') return null;
  // Every flip waits for presses on their way, or a blind one at the last moment could score and never cost.
  if (kind === 'flip') return flipDue(state.options.pace, true);
  if (kind === 'result') return { afterMs: EDIT_GAP_MS };
  return { afterMs: state.played === 0 && !isHeldOver(state, 1) ? GATHER_MS : READY_MS };
}

export async function nextPartyFrame(game: PartyGame, shown: Showing, ports: Ports): Promise<void> {
  const { state } = game;
  const newcomers = await gatherPresses(game, ports, 'anyone');
  if (state.frame.kind === 'result') scoreStragglers(game, state.frame, newcomers);
  const next = state.frame.kind === 'flip' && judge(game, shown, newcomers);
  if (next) state.frame = next;
  else if (state.played >= state.options.rounds) game.ending ??= { kind: 'final' };
  else state.frame = { kind: shouldPause(game, ports.clock.now(), true) ? 'paused' : 'flip' };
}

export function toldOf(shouts: { seat: number; ms: number }[], unheard: Hearing['unheard'] = []): Told {
  const late = unheard.filter(({ why }) => why === 'late').length;
  const [fastest] = shouts.toSorted((one, other) => one.ms - other.ms);
  return {
    shouts: shouts.length,
    late,
    early: unheard.length - late,
    fastest: fastest ? { seat: fastest.seat, ms: fastest.ms } : null,
  };
}

function judge(game: PartyGame, shown: Showing, newcomers: Person[]): PartyState['frame'] | null {
  const open = partyFlip(game.seed, game.state.played + 1, game.state.options.rule);
  const hearing = score(game, shown, open, newcomers);
  if (!hearing) return { kind: 'ready' };
  game.state.played++;
  const told = toldOf(hearing.heard, hearing.unheard);
  return open.match || told.shouts > 0
    ? { kind: 'result', ...told, shownAt: hearing.shownAt, scored: hearing.heard.map(({ seat }) => seat) }
    : null;
}

/** A crowd's first match starts many cold functions, so some presses made in time are stored after the flip. */
function scoreStragglers(
  game: PartyGame,
  { shownAt, scored }: v.InferOutput<typeof result>,
  newcomers: Person[],
): void {
  const settled = partyFlip(game.seed, game.state.played, game.state.options.rule);
  score(game, { shownAt }, settled, newcomers, scored);
}

/** Scores the shouts of all but the seats that are `scored` already. */
function score(
  game: PartyGame,
  shown: Showing,
  flip: PartyFlip,
  newcomers: Person[],
  scored: number[] = [],
): Hearing | null {
  const { totals, options } = game.state;
  const hearing = hear(game, shown, {
    ...flip,
    pace: options.pace,
    mayShout: (seat) => !scored.includes(seat),
    door: { newcomers, seats: MOST_PARTY_PEOPLE },
  });
  for (const { seat, ms } of hearing?.heard ?? [])
    totals[seat] = (totals[seat] ?? 0) + pointsFor(flip.match, ms, options.pace);
  return hearing;
}
