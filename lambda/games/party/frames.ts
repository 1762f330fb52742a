import * as v from 'valibot';
import { partyOptionsSchema } from '../../../core/games/option-schema.ts';
import {
  MOST_PARTY_PEOPLE,
  type PartyFlip,
  type PartyOptions,
  partyFlip,
  pointsFor,
} from '../../../core/games/party.ts';
import {
  buttonType,
  callOff,
  codec,
  count,
  type Game,
  type GameKind,
  type Moment,
  type Next,
  OVER,
  type Over,
  type Progress,
  packLog,
  type Showing,
  showFor,
} from '../../door/index.ts';
import { GET_READY, SHOW_RESULT } from '../../kit/frames.ts';
import {
  FLIPPING,
  type Hearing,
  hear,
  isHeldOver,
  SHOUTED,
  shouldPause,
  showFlip,
} from '../../kit/shouting/flips.ts';

/** With no lobby, people need this long to gather and read the rule. */
const GATHER_MS = 10_000;
/** After the first press on an invitation, the others need this long to notice and to come. */
export const INVITED_LEAD_MS = 3 * 60_000;

/** The button of an invitation. It belongs to no game, so its id is 0. */
export const GATHER = buttonType('gather');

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

/** The first frame of a party that was opened from an invitation says when it starts. */
const ready = v.object({ kind: v.literal('ready'), startsAt: v.optional(v.number()) });

const state = v.object({
  frame: v.variant('kind', [ready, v.object({ kind: v.literal('flip') }), result]),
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
  state: codec(state),
  script: codec(script, (played) => ({ ...played, shouts: packLog(played.shouts) })),
};

export function newParty(
  options: PartyOptions,
  ownPace: boolean,
): { people: []; state: PartyState; next: Next } {
  const state: PartyState = {
    frame: { kind: 'ready' },
    guessed: [],
    options,
    ownPace,
    played: 0,
    totals: [],
  };
  return { people: [], state, next: getReady(state) };
}

export function newInvitedParty(options: PartyOptions, now: number): ReturnType<typeof newParty> {
  const party = newParty(options, false);
  party.state.frame = { kind: 'ready', startsAt: now + INVITED_LEAD_MS };
  return { ...party, next: showFor(INVITED_LEAD_MS) };
}

export function nextPartyFrame(game: PartyGame, moment: Moment): Progress {
  const { frame } = game.state;
  if (frame.kind === 'flip') return judge(game, moment);
  const heard = frame.kind === 'result' ? scoreStragglers(game, moment, frame) : [];
  return { ...dealOn(game, moment), heard };
}

/** A round whose shouts are still coming in gets its time, or a blind press could be taken back by stopping. */
export function stopParty({ state: { frame, played } }: PartyGame): Over {
  if (frame.kind !== 'ready') return { ...OVER, awaitsFrame: true };
  return played > 0 ? OVER : callOff('cancelled');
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

function judge(game: PartyGame, moment: Moment): Progress {
  const { state } = game;
  const open = partyFlip(game.seed, state.played + 1, state.options.rule);
  const hearing = score(game, moment, open);
  if (!hearing) return getReady(state);
  const { heard, unheard, shownAt } = hearing;
  state.played++;
  if (!open.match && heard.length === 0) return dealOn(game, moment);
  state.frame = { kind: 'result', ...toldOf(heard, unheard), shownAt, scored: heard.map(({ seat }) => seat) };
  return { ...SHOW_RESULT, heard };
}

function dealOn({ state }: PartyGame, moment: Moment): Progress {
  if (state.played >= state.options.rounds) return OVER;
  if (shouldPause(moment, true)) return { ...getReady(state), isPaused: true };
  state.frame = { kind: 'flip' };
  // Every flip waits for presses on their way, or a blind one at the last moment could score and never cost.
  return showFlip(state.options.pace, true);
}

function getReady(state: PartyState): Showing {
  state.frame = { kind: 'ready' };
  return state.played === 0 && !isHeldOver(state, 1) ? showFor(GATHER_MS) : GET_READY;
}

/** A crowd's first match starts many cold functions, so some presses made in time are stored after the flip. */
function scoreStragglers(
  game: PartyGame,
  moment: Moment,
  { shownAt, scored }: v.InferOutput<typeof result>,
): Hearing['heard'] {
  const settled = partyFlip(game.seed, game.state.played, game.state.options.rule);
  const atFlip = { ...moment, shownAt, notBefore: undefined, wasInterrupted: false };
  return score(game, atFlip, settled, scored)?.heard ?? [];
}

/** Scores the shouts of all but the seats that are `scored` already. */
function score(game: PartyGame, moment: Moment, flip: PartyFlip, scored: number[] = []): Hearing | null {
  const { totals, options } = game.state;
  const hearing = hear(game, moment, {
    ...flip,
    pace: options.pace,
    mayShout: (seat) => !scored.includes(seat),
    seats: MOST_PARTY_PEOPLE,
  });
  for (const { seat, ms } of hearing?.heard ?? [])
    totals[seat] = (totals[seat] ?? 0) + pointsFor(flip.match, ms, options.pace);
  return hearing;
}
