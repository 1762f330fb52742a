// Turns the JSON of older formats into today's, which is then checked like any other. Formats 1 and 2 keep a game's
// own keys beside the referee's, and format 3 does not store what a game is waiting for.
import * as v from 'valibot';

const object = v.looseObject({});
const number = v.optional(v.number(), 0);

const game = v.looseObject({
  people: v.array(object),
  frame: v.looseObject({ kind: v.string() }),
  joined: v.optional(v.array(v.number()), []),
  backOff: number,
});

export function upgradeGame(json: unknown): unknown {
  const old = v.parse(game, json);
  const { frame, people, joined, lease: until } = old;
  const hasEnded = frame.kind === 'final' || frame.kind === 'closed';
  const isUnsure = old.changed || old.backOff > 0 || old.turn === 0;
  const phase =
    (old.windingUp && 'winding up') || (old.asleep && 'asleep') || (isUnsure ? 'unsure' : 'claimed');
  return {
    ...old,
    venue: old,
    people: people.map((person, seat) => ({ ...person, joinedAfterMs: joined[seat] })),
    state: { ...old, frame: hasEnded ? { kind: frame.isFlipOpen ? 'flip' : 'ready' } : frame },
    ending: hasEnded ? { ...frame, awaitsFrame: frame.isFlipOpen } : null,
    credited: old.credited ?? (old.archived ? people.length : 0),
    dealer: { phase, until },
    claim: old.turn,
    oldestLiveClaim: old.from,
    delivery: { hidesNames: false, ...old, relocation: old.move, backOffUntil: old.backOff },
  };
}

const paced = v.optional(v.looseObject({ pace: v.picklist(['fast', 'normal', 'relaxed']) }));

const format3Game = v.looseObject({
  kind: v.string(),
  people: v.array(v.looseObject({ id: v.string() })),
  ending: v.nullable(v.looseObject({ resigned: v.optional(v.number()) })),
  venue: v.looseObject({ guild: v.nullable(v.string()), channel: v.string() }),
  delivery: v.looseObject({ drawnAt: v.number() }),
  state: v.looseObject({
    frame: v.optional(v.looseObject({ kind: v.string(), deadline: v.optional(v.number()) })),
    options: paced,
    play: v.optional(v.looseObject({ options: paced })),
    bots: v.optional(v.string()),
    hidden: v.optional(v.object({ seat: v.number() })),
  }),
});

/** Format 3 keeps its shouts in the game's own state, and a pause as a frame. */
export function withOutcome(json: unknown): unknown {
  const old = v.parse(format3Game, json);
  const { kind, state, people, ending, venue, delivery } = old;
  const rivals = [...people.map(({ id }) => id), state.bots ?? []].flat().sort();
  return {
    ...old,
    state: {
      ...state,
      frame: state.frame?.kind === 'paused' ? { kind: 'ready' } : state.frame,
      resigning: state.resigning && [state.resigning],
    },
    slot:
      kind === 'tactics' ? ['rivals', kind, venue.guild ?? venue.channel, ...rivals].join('#') : undefined,
    next: outcomeOf(old),
    ending: ending && { ...ending, stoppedBy: people[ending.resigned ?? -1]?.id ?? state.stoppedBy },
    delivery: { ...delivery, movedAt: state.movedAt },
    shouts: 'log' in state ? state : undefined,
  };
}

/** The times here are those of format 3, whatever the games use today. */
function outcomeOf({ kind, state, people, delivery }: v.InferOutput<typeof format3Game>): object {
  const { kind: frame, deadline } = state.frame ?? {};
  const ids = people.map(({ id }) => id);
  const waiting = { is: 'waiting', since: delivery.drawnAt };
  if (frame === 'waiting' && kind === 'snap') return { ...waiting, for: [], until: deadline };
  if (frame === 'waiting')
    return {
      ...waiting,
      for: ids.slice(1),
      until: kind === 'war' ? deadline : undefined,
      lapsesAt: deadline,
    };
  if (kind === 'daily' || kind === 'tactics')
    return { ...waiting, for: ids.filter((_, seat) => seat !== state.hidden?.seat) };
  if (frame === 'flip') {
    const { pace = 'normal' } = state.options ?? state.play?.options ?? {};
    const graceMs = kind === 'party' || ids.length > 0 ? 1000 : 0;
    return {
      is: 'showing',
      forMs: { fast: 2000, normal: 3000, relaxed: 6000 }[pace] + graceMs,
      isTimed: true,
    };
  }
  const isGathering = kind === 'party' && frame === 'ready' && state.played === 0;
  const forMs = frame === 'result' ? 2000 : isGathering ? 10_000 : 3000;
  return { is: 'showing', forMs, isPaused: frame === 'paused' };
}

export function upgradeReplay(json: unknown): unknown {
  return { joined: [], ...v.parse(object, json), script: json };
}

const stats = v.looseObject({
  games: number,
  rankedWins: number,
  warsWon: number,
  warsLost: number,
  warsDrawn: number,
});

/** Format 1 has only `rankedWins` for a standing. */
export function upgradeStats(json: unknown): unknown {
  const old = v.parse(stats, json);
  const { games, wins, snaps, wrongShouts, totalMs, bestMs, warsWon, warsLost, warsDrawn } = old;
  const totals = {
    ...(games > 0 && { snap: { games, wins, snaps, wrongShouts, totalMs, bestMs } }),
    ...(warsWon + warsLost + warsDrawn > 0 && { war: { won: warsWon, lost: warsLost, drawn: warsDrawn } }),
  };
  const standings = { snap: { allTime: old.allTime ?? { wins: old.rankedWins }, month: old.month } };
  return { season: 0, resetAt: 0, ...old, totals, standings };
}
