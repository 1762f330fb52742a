// A person's rows are planned together, since a forget or a reset on one side bears on the stats on the other.
import type { ListRules, Stats } from '../../lambda/referee/records.ts';
import type { Item } from '../../lambda/store/table.ts';
import { forgottenBy, isSame, ownersOf } from '../records/kinds.ts';
import {
  areSameStats,
  hasEveryGameOf,
  isListing,
  isStats,
  listingsOf,
  playedBeside,
  statsIn,
  statsRowOf,
} from '../records/stats.ts';
import { type Fate, ifSound, keptSide, newPlan, type Plan, planItem, type Side } from './plan.ts';
import { applyOwnResets, applySeasons, hasMoreRules } from './plan-resets.ts';

export interface Circumstances {
  rulesOf(server: string): Promise<Record<Side, ListRules>>;
  prefer?: Side;
  /** A `/snap forget` that neither side's rows may remember. */
  forgottenAt?: number;
}

/** One side's stats row. `stats` may have been changed since they were read from `item`. */
interface Row {
  side: Side;
  item: Item;
  stats: Stats;
}

/** Settles what the rows cannot, and returns the side whose word stands. `outcome` says what that costs. */
type Choose = (doubt: string, outcome: (side: Side) => string) => Side;

export async function planPerson(rows: Record<Side, Item[]>, circumstances: Circumstances): Promise<Plan> {
  const plan = newPlan();
  const all = [...rows.here, ...rows.file];
  const forgottenAt = Math.max(
    circumstances.forgottenAt ?? 0,
    ...all.map((item) => forgottenBy(item)?.at ?? 0),
  );
  if (all[0]) plan.forgotten = { key: { pk: all[0].pk, sk: 'forgotten' }, at: forgottenAt };
  const isOfStats = (item: Item): boolean => isStats(item) || isListing(item);
  for (const server of new Set(all.filter(isOfStats).map((item) => ownersOf(item).server ?? ''))) {
    const isWanted = (item: Item): boolean => isOfStats(item) && ownersOf(item).server === server;
    const inServer = { here: rows.here.filter(isWanted), file: rows.file.filter(isWanted) };
    const fate =
      (forgottenAt === 0 && planAsTheyAre(plan, inServer, await circumstances.rulesOf(server))) ||
      (await planServer(plan, inServer, server, { ...circumstances, forgottenAt }));
    plan.fates.push(...inServer.file.map(() => fate));
  }
  // The mark of a forget comes after the stats, or a bot could blank those that are yet to be marked as later.
  for (const item of rows.file.filter((item) => !isOfStats(item)))
    planItem(
      plan,
      item,
      rows.here.find(({ sk }) => sk === item.sk),
      circumstances.prefer,
    );
  return plan;
}

/** Most rows are new here, or are here already, and no reset bears on them. Those need not be decoded. */
function planAsTheyAre(
  plan: Plan,
  { here, file }: Record<Side, Item[]>,
  rules: Record<Side, ListRules>,
): Fate | undefined {
  const stats = file.find(isStats);
  if (!stats || stats.expires !== undefined || hasMoreRules(rules.here, rules.file)) return undefined;
  if (here.length === 0) {
    plan.writes.push(...[stats, ...file.filter(isListing)].map((item) => ({ item })));
    return 'added';
  }
  const isAllHere =
    here.length === file.length && here.every((item, index) => isSame(item, file[index] as Item));
  return isAllHere && !hasMoreRules(rules.file, rules.here) ? 'present' : undefined;
}

async function planServer(
  plan: Plan,
  rows: Record<Side, Item[]>,
  server: string,
  { rulesOf, prefer, forgottenAt = 0 }: Circumstances,
): Promise<Fate> {
  const stored = rows.here.find(isStats);
  const found = [await rowOf('here', ifSound(stored)), await rowOf('file', rows.file.find(isStats))].flat();
  const user = found[0]?.stats.user;
  if (user === undefined) return 'erased';

  let isPassedOver = false;
  const choose: Choose = (doubt, outcome) => {
    const about = `player ${user} in server ${server} ${doubt}`;
    if (prefer) plan.losses.push(`${about}, and ${outcome(prefer)}`);
    else plan.conflicts.push(about);
    return prefer ?? 'here';
  };

  const erasedAt = Math.max(forgottenAt, ...found.map(({ stats }) => stats.forgottenAt));
  const left = found.filter((row) => outlastsForget(row, erasedAt, choose));
  const winner = fullest(left, () => {
    isPassedOver = prefer === 'here';
    return choose('has stats on each side, and neither is known to include the other', keptSide);
  });
  if (!winner) {
    plan.writes.push(...rows.here.map((item) => ({ stored: item })));
    return 'erased';
  }
  applyResets(winner, found, await rulesOf(server), choose);
  const isWritten = await planWrites(plan, winner, rows.here);
  if (!left.some(({ side }) => side === 'file')) return 'erased';
  if (isPassedOver) return 'passed over';
  return isWritten ? (stored ? 'updated' : 'added') : 'present';
}

async function rowOf(side: Side, item: Item | undefined): Promise<Row[]> {
  return item ? [{ side, item, stats: await statsIn(item) }] : [];
}

/** A forget erases only the games before it. A row that it spares is marked as later, or the bot would blank it. */
function outlastsForget({ side, stats }: Row, at: number, choose: Choose): boolean {
  if (stats.forgottenAt >= at) return true;
  const played = playedBeside(stats, at);
  // Whichever side is preferred, the file never brings back what someone has erased.
  const isSpared = (preferred: Side): boolean => side === 'here' && preferred === 'here';
  const outcome = (preferred: Side): string => `those stats were ${isSpared(preferred) ? 'kept' : 'erased'}`;
  const doubt = 'has stats that may be from both before and after their /snap forget';
  if (played === 'before' || (played === 'across' && !isSpared(choose(doubt, outcome)))) return false;
  stats.forgottenAt = at;
  return true;
}

/** The row that has counted every game of the other. Of two with the same games, it is the one saved more often. */
function fullest(rows: Row[], choose: () => Side): Row | undefined {
  const [here, file] = rows;
  if (!here || !file) return here;
  const [hereHasAll, fileHasAll] = [
    hasEveryGameOf(here.stats, file.stats),
    hasEveryGameOf(file.stats, here.stats),
  ];
  if (hereHasAll && fileHasAll) return file.stats.rev > here.stats.rev ? file : here;
  if (hereHasAll || fileHasAll) return hereHasAll ? here : file;
  return choose() === 'here' ? here : file;
}

function applyResets(
  { side, stats }: Row,
  rows: Row[],
  rules: Record<Side, ListRules>,
  choose: Choose,
): void {
  const outcome = (preferred: Side): string => `those places were ${preferred === side ? 'kept' : 'cleared'}`;
  let isCleared: boolean | undefined;
  function inDoubt(): boolean {
    isCleared ??=
      choose('has leaderboard places that may be from both before and after a reset', outcome) !== side;
    return isCleared;
  }
  applyOwnResets(
    stats,
    rows.map((row) => row.stats),
    inDoubt,
  );
  applySeasons(stats, rules[side], rules[side === 'here' ? 'file' : 'here'], inDoubt);
  if ([...rules.here.barred, ...rules.file.barred].includes(stats.user)) stats.standings = {};
}

/** Says whether the stats row is among them. Listings are always checked, since an import may have been cut short. */
async function planWrites(plan: Plan, { side, item, stats }: Row, here: Item[]): Promise<boolean> {
  const stored = here.find(isStats);
  const sound = side === 'here' ? item : ifSound(stored);
  const isWritten = !sound || !areSameStats(stats, await statsIn(sound));
  // A listing gives way only to a higher `rev`.
  const rev = isWritten
    ? Math.max(stats.rev, ...here.map((row) => Number(row.rev ?? 0) + 1))
    : Number(sound.rev);
  if (isWritten) {
    const isAsRead = areSameStats(stats, await statsIn(item));
    plan.writes.push({ stored, item: isAsRead ? { ...item, rev } : await statsRowOf({ ...stats, rev }) });
  }
  const placeOf = ({ rev, format, name, expires, ...place }: Item): Item => place;
  for (const listing of await listingsOf({ ...stats, rev })) {
    const old = here.find(({ sk }) => sk === listing.sk);
    const isRight = old
      ? ifSound(old) && isSame(placeOf(old), placeOf(listing))
      : listing.expires !== undefined;
    if (!isRight) plan.writes.push({ stored: old, item: listing });
  }
  return isWritten;
}
