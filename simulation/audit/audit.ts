import type { Item } from '../../lambda/store/table.ts';
import { timeOf } from '../../standin/ids.ts';
import type { Act, Story } from '../chronicle.ts';
import { type Evening, PASSER_BY } from '../evening.ts';
import { isGameOver, roundOf, titleOf, verdictOf } from '../screen.ts';
import { stateIn, storedItems } from '../stored.ts';
import { CALLS_OFF, type Case, type Credit } from './case.ts';
import { auditParty } from './party.ts';
import { auditSnap } from './snap.ts';
import { auditStats, type Earning } from './stats.ts';
import { auditWar } from './war.ts';

const PROMPT_MS = 1000;
const DOUBLE_CLICK_MS = 500;
const AUDITS: Record<string, (game: never) => Credit[]> = {
  snap: auditSnap,
  party: auditParty,
  war: auditWar,
};

/** Once all is over, holds the stored replays and stats against what people did and saw. */
export async function audit(evening: Evening): Promise<void> {
  const { world, witness, chronicle, hasEditTimes } = evening;
  const people = [...evening.people, ...evening.crowd, PASSER_BY];
  const items = await storedItems(world);
  const earned = new Map<string, Earning[]>(people.map(({ id }) => [id, []]));
  const forgotten = [...chronicle.acts.values()].flatMap(({ did, user }) => (did === 'forget' ? [user] : []));
  const resets = [...chronicle.acts.values()].filter(({ did, game }) => did === 'reset' && game === '0');
  const wasPrompt = ({ id, at, acknowledgedAt = Infinity }: Act): boolean =>
    Math.min(acknowledgedAt, witness.storedAt.get(id) ?? Infinity) <= at + PROMPT_MS;

  for (const story of chronicle.stories.values()) {
    const expect = (holds: boolean, problem: string): void =>
      witness.expect(holds, `game ${story.id.slice(-4)}: ${problem}`);
    const acts = chronicle.actsIn(story);
    const finals = story.frames.filter(isGameOver);
    const item = items.get(`replay#${story.id} replay`);
    const lostBoard = story.boards.some(({ isDeleted }) => isDeleted);
    if (!item) {
      expect(finals.length === 0, 'a finished game has no replay');
      expect(lostBoard || mayEndUnplayed(story, acts), 'a game ended with no result');
      continue;
    }
    expect(lostBoard || story.boards.some(({ message }) => isGameOver(message)), 'no board shows the result');
    const stored = stateIn<{ game: string; users: string[]; joined: number[]; seed: string; script: object }>(
      item,
    );
    const replay = { ...stored, ...stored.script };
    const flips = witness.games.get(story.id)?.flips ?? new Map();
    const game: Case<unknown> = {
      story,
      acts,
      flips,
      resets: resets.filter(({ at }) => at > timeOf(story.id)),
      replay,
      finals,
      people,
      forgotten,
      hasEditTimes,
      wasPrompt,
      expect,
    };
    const credits = AUDITS[replay.game]?.(game as never) ?? [];
    for (const [seat, credit] of credits.entries()) {
      const joinedAt = timeOf(story.id) + (replay.joined[seat] ?? 0);
      earned.get(replay.users[seat] ?? '')?.push({ ...credit, joinedAt });
    }
  }
  auditRematches(evening);
  auditLeftovers(evening, items);
  await auditStats(evening, items, earned);
}

/** Once a game is over, nothing under its key may name anyone. */
function auditLeftovers({ witness }: Evening, items: Map<string, Item>): void {
  for (const [key, { name }] of items) {
    const id = /^game#(\d+) /.exec(key)?.[1] ?? '';
    const isOver = witness.games.get(id)?.isFinished === true;
    witness.expect(!isOver || !name, `game ${id.slice(-4)}: a name was left with its presses`);
    witness.expect(
      isOver || !items.has(`replay#${id} replay`),
      `game ${id.slice(-4)}: it was never cleared away`,
    );
  }
}

function auditRematches({ witness, chronicle }: Evening): void {
  const rematches = [...chronicle.stories.keys()]
    .flatMap((id) => chronicle.acts.get(id) ?? [])
    .filter(({ did }) => did === 'rematch');
  const isDoubled = rematches.some((one) =>
    rematches.some(
      (other) =>
        other !== one &&
        other.game === one.game &&
        other.user === one.user &&
        Math.abs(other.at - one.at) < DOUBLE_CLICK_MS,
    ),
  );
  witness.expect(!isDoubled, 'a double click on Rematch opened two games');
}

/** Only a challenge that was not taken up, a War that a moderator stopped, or a game called off before anything was settled. */
function mayEndUnplayed({ frames }: Story, acts: Act[]): boolean {
  const isWar = frames.some((frame) => /attle/.test(titleOf(frame)));
  if (isWar) return acts.some(({ did, user }) => did.endsWith('stop') && user === PASSER_BY.id);
  const flipped = new Set(frames.flatMap((frame) => roundOf(frame) ?? []));
  if (flipped.size > 1 || frames.some((frame) => verdictOf(frame))) return false;
  if (
    frames.every((frame) => titleOf(frame) !== 'Get ready') &&
    /challenge/.test(titleOf(frames[0] as never))
  )
    return true;
  return acts.some(({ did }) => [...CALLS_OFF, 'cancel', 'leave'].includes(did));
}
