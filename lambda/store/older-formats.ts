// Formats 1 and 2 keep a game's own keys beside the referee's. These turn their JSON into format 3's, which is
// then checked like any other.
import * as v from 'valibot';

/** The text that primed the compressor in formats 1 and 2. */
export const OLDER_DICTIONARY = Buffer.from(
  '{"id":"","application":"","channel":"","guild":"","locale":"en-US","host":"","people":[{"id":"","name":""},' +
    '{"id":"","name":""}],"seed":"","turn":,"from":,"lease":1,"asleep":false,"changed":false,"handled":[""],' +
    '"archived":false,"message":"","drawnAt":1,"clockLead":-,"failures":0,"tokens":[{"value":"aW50ZXJhY3Rpb246MT","at":1,' +
    '"misses":0}],"move":null,"kind":"snap","frame":{"kind":"result","flip":{"type":"flip","round":,"tops":[""],' +
    '"poolTop":null,"match":true,"counts":[],"pool":0}},"play":{"options":{"players":4,"rounds":40,"mode":"race",' +
    '"pace":"normal","until":"first-out","bots":"normal"},"people":4,"played":,"random":[],"sittingOut":[],' +
    '"piles":"AUA"},"news":[{"type":"snap","seat":,"cards":,"shouts":[{"seat":0,"ms":},{"seat":1,"ms":}]},' +
    '{"type":"reshuffle","seat":,"cards":}],"fastest":{"seat":,"ms":},"guessed":[],"heardAt":1,"log":[[]],"pages":0}',
);

/** zlib's header holds a checksum of the dictionary, after its first two bytes. */
export function isPackedInOlderFormat(state: Uint8Array): boolean {
  return Buffer.from(state.subarray(2, 6)).toString('hex') === 'd5000c60';
}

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
