import * as v from 'valibot';
import { fingerprint } from '../cards/random.ts';
import { optionSchema, partyOptionsSchema, snapOptionsSchema } from './option-schema.ts';
import { MOST_PARTY_PEOPLE, PARTY_OPTIONS, replayParty } from './party.ts';
import { type GameRecord, NEWEST_FORMAT, recordFormat, replaySnap } from './record.ts';
import { PLAYERS, ROUNDS } from './snap-options.ts';

/** Far more than Discord allows. A name sets the width of every row, so it needs some limit. */
const LONGEST_NAME = 200;

const Text = v.string('must be text');
const Name = v.pipe(Text, v.maxLength(LONGEST_NAME, `must be at most ${LONGEST_NAME} characters`));

const header = {
  format: optionSchema({ min: 1, max: NEWEST_FORMAT }),
  seed: Text,
  fingerprint: v.pipe(Text, v.toLowerCase()),
  names: v.array(Name, 'must be a list'),
};

const AnyRecord = v.variant(
  'game',
  [
    fields({ game: v.literal('war'), ...header }),
    fields({
      game: v.literal('snap'),
      ...header,
      options: snapOptionsSchema,
      ...scriptFields(PLAYERS.max, ROUNDS.max),
    }),
    fields({
      game: v.literal('party'),
      ...header,
      options: partyOptionsSchema,
      ...scriptFields(MOST_PARTY_PEOPLE, PARTY_OPTIONS.rounds.max),
    }),
  ],
  'must be snap, war or party',
);

const Versioned = v.object({ format: v.number() });

/** Reads a record's JSON, and plays it through. Throws one line unless all of it could have happened. */
export function readRecord(json: string): GameRecord {
  const record = checkShape(parseJson(json));
  if (fingerprint(record.seed) !== record.fingerprint) {
    throw new Error('the seed does not fit the fingerprint, so one of them was changed');
  }
  const format = recordFormat(record);
  if (record.format < format) throw new Error(`format must be ${format} for this game, not ${record.format}`);
  const seats = seatsOf(record);
  if (record.names.length !== seats) {
    throw new Error(`names must have one for each of the ${seats} seats, not ${record.names.length}`);
  }
  if (record.game === 'war') return record;
  const most = record.game === 'snap' && record.options.mode === 'watch' ? 0 : seats;
  if (record.people > most) throw new Error(`people is ${record.people}, but this game seats ${most}`);
  if ((record.resigned ?? -1) >= record.people) {
    throw new Error(`resigned is ${record.resigned}, but no person has that seat`);
  }
  Array.from<unknown>(record.game === 'snap' ? replaySnap(record) : replayParty(record));
  return record;
}

function seatsOf(record: GameRecord): number {
  if (record.game === 'war') return 2;
  return record.game === 'snap' ? record.options.players : record.people;
}

function parseJson(json: string): unknown {
  const text = json.trim();
  if (!text) throw new Error('the record is empty');
  if (!text.startsWith('{')) throw new Error('not a game record: use the .json file that Transcript sends');
  try {
    return JSON.parse(text);
  } catch {
    throw new Error('the record is cut short or damaged: it is not whole JSON');
  }
}

function checkShape(data: unknown): GameRecord {
  if (!v.is(Versioned, data)) throw new Error('not a game record: it has no format number');
  if (data.format > NEWEST_FORMAT) {
    throw new Error(`the record is in the newer format ${data.format}: update snapwar to read it`);
  }
  const result = v.safeParse(AnyRecord, data, { abortEarly: true });
  if (result.success) return result.output;
  const [issue] = result.issues;
  throw new Error(`${v.getDotPath(issue)} ${issue.input === undefined ? 'is missing' : issue.message}`);
}

function scriptFields(mostPeople: number, mostRounds: number) {
  const seat = optionSchema({ min: 0, max: mostPeople - 1 });
  // Whether the time was possible is for the rules to say.
  const shout = fields({
    round: optionSchema({ min: 1, max: mostRounds }),
    seat,
    ms: v.number('must be a number'),
  });
  return {
    people: optionSchema({ min: 0, max: mostPeople }),
    played: optionSchema({ min: 0, max: mostRounds }),
    shouts: v.array(shout, 'must be a list'),
    resigned: v.optional(seat),
  };
}

function fields<Entries extends v.ObjectEntries>(entries: Entries) {
  return v.object(entries, 'must be an object');
}
