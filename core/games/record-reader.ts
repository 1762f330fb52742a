import * as v from 'valibot';
import { fingerprint } from '../cards/random.ts';
import { DAILY_FLIPS } from './daily.ts';
import { MATCH_RULES } from './match-rules.ts';
import { optionSchema, partyOptionsSchema, snapOptionsSchema } from './option-schema.ts';
import { MOST_PARTY_PEOPLE, PARTY_OPTIONS, replayParty } from './party.ts';
import { type GameRecord, NEWEST_FORMAT, recordFormat, replaySnap } from './record.ts';
import { BOTS, PLAYERS, ROUNDS } from './snap-options.ts';
import { dealTactics, isTacticsOver, playRound, TACTICS_CARDS, type TacticsScript } from './tactics.ts';
import { computerBid } from './tactics-computer.ts';

/** Far more than Discord allows. A name sets the width of every row, so it needs some limit. */
const LONGEST_NAME = 200;

const Text = v.string('must be text');
const Name = v.pipe(Text, v.maxLength(LONGEST_NAME, `must be at most ${LONGEST_NAME} characters`));
const Bid = optionSchema(TACTICS_CARDS);
const TacticsSeat = v.optional(v.picklist([0, 1], 'must be 0 or 1'));
const Answer = fields({
  snap: v.boolean('must be true or false'),
  ms: v.pipe(v.number('must be a number'), v.minValue(0, 'must not be negative')),
});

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
    fields({
      game: v.literal('daily'),
      ...header,
      rule: optionSchema(MATCH_RULES),
      forgivesSlowest: v.optional(v.boolean('must be true or false')),
      answers: v.pipe(
        v.array(Answer, 'must be a list'),
        v.maxLength(DAILY_FLIPS, `must be at most ${DAILY_FLIPS}`),
      ),
    }),
    fields({
      game: v.literal('tactics'),
      ...header,
      bids: v.array(v.strictTuple([Bid, Bid], 'must be a list of two cards'), 'must be a list'),
      bots: v.optional(optionSchema(BOTS)),
      resigned: TacticsSeat,
      claimed: TacticsSeat,
    }),
  ],
  'must be snap, war, party, daily or tactics',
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
  if (record.game === 'tactics') checkTactics(record);
  if (record.game !== 'snap' && record.game !== 'party') return record;
  const most = record.game === 'snap' && record.options.mode === 'watch' ? 0 : seats;
  if (record.people > most) throw new Error(`people is ${record.people}, but this game seats ${most}`);
  if ((record.resigned ?? -1) >= record.people) {
    throw new Error(`resigned is ${record.resigned}, but no person has that seat`);
  }
  Array.from<unknown>(record.game === 'snap' ? replaySnap(record) : replayParty(record));
  return record;
}

function checkTactics({ seed, bids, bots, resigned, claimed }: TacticsScript): void {
  const game = dealTactics(seed);
  for (const pair of bids) {
    const computed = bots && !isTacticsOver(game) ? computerBid(game, bots) : pair[1];
    const { round } = playRound(game, pair);
    if (pair[1] === computed) continue;
    throw new Error(
      `impossible bid: the ${bots} computer plays ${computed} in round ${round}, not ${pair[1]}`,
    );
  }
  const endings = [isTacticsOver(game), resigned !== undefined, claimed !== undefined].filter(Boolean);
  if (endings.length > 1) throw new Error('a game ends in one way only: on points, resigned or claimed');
  if (bots && (resigned === 1 || claimed !== undefined)) {
    throw new Error('a computer never resigns, and no win is claimed in its games');
  }
}

function seatsOf(record: GameRecord): number {
  if (record.game === 'daily') return 1;
  if (record.game === 'war' || record.game === 'tactics') return 2;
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
