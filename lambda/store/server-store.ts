import * as v from 'valibot';
import { count, countFromZero } from '../door/stored.ts';
import { UnreadableItem } from '../referee/ports.ts';
import { type ListRules, MOST_BARRED, type ServerStore } from '../referee/records.ts';
import { SETTINGS, type Settings } from '../referee/settings.ts';
import { type ItemKind, keyShape } from './item-kind.ts';
import { cardsSetting, FORMAT, read } from './items.ts';
import { type Condition, IS_NEW, type Item, type Table, unsavedSince } from './table.ts';

/** Each setting is an attribute of its own, so that two admins who change different ones lose neither. */
const storedSettings = v.object({
  language: v.optional(v.picklist(SETTINGS.language)),
  pace: v.optional(v.picklist(SETTINGS.pace)),
  cards: cardsSetting,
  calendar: v.optional(
    v.object({
      zone: v.string(),
      since: v.optional(v.object({ day: count, at: count })),
      shortDays: v.optional(v.array(count)),
    }),
  ),
});

/** The barred share the season's item, which a ranked game's ending has to read anyway. */
const storedSeason = v.object({
  at: countFromZero,
  seasons: v.optional(v.record(v.string(), count)),
  barred: v.optional(v.array(v.pipe(v.string(), v.digits())), []),
  rev: countFromZero,
});

type Season = v.InferOutput<typeof storedSeason>;

const MAX_ATTEMPTS = 8;
const IS_NOT_NEWER: Condition = { any: [IS_NEW, ['format', '<=', FORMAT]] };

const settingsKey = keyShape('server#<server>', 'settings');
const seasonKey = keyShape('server#<server>', 'season');

export const SERVER_ITEMS: ItemKind[] = [
  {
    key: settingsKey,
    title: "A server's settings",
    check: readSettings,
    exported: true,
    ifBothHold: 'keep',
    onErasure: 'scrub',
  },
  {
    key: seasonKey,
    title: 'Who is kept off the leaderboards',
    check: readSeason,
    exported: true,
    ifBothHold: bothSeasons,
    onErasure: { keptBecause: 'only that server can let them back' },
  },
];

export function serverStore(db: Table): ServerStore {
  const listRules = async (scope: string): Promise<ListRules> =>
    readListRules(await db.get(seasonKey(scope)));

  /** `edit` gives what to change, or true if nothing needs changing, or false if it cannot be done. */
  async function changeSeason(
    scope: string,
    edit: (before: Season) => Partial<Season> | boolean,
  ): Promise<boolean> {
    const key = seasonKey(scope);
    for (let attempt = 0; attempt < MAX_ATTEMPTS; attempt++) {
      const before = readSeason(await db.get(key));
      const change = edit(before);
      if (typeof change === 'boolean') return change;
      const set = { ...change, rev: before.rev + 1, format: FORMAT };
      if (await db.update(key, { set }, unsavedSince(before.rev))) return true;
    }
    throw new Error("a server's list rules kept changing");
  }

  return {
    settings: async (server) => readSettings(await db.get(settingsKey(server))),

    async changeSettings(server, { calendar, ...chosen }, remove) {
      const key = settingsKey(server);
      const item = await db.update(
        key,
        { set: { ...chosen, ...(calendar && { calendar: { ...calendar } }), format: FORMAT }, remove },
        IS_NOT_NEWER,
      );
      if (!item) throw new UnreadableItem('newer', `${key.pk}/${key.sk}`);
      return readSettings(item);
    },

    listRules,

    async startSeason(scope, at, only) {
      if (only) {
        await changeSeason(scope, ({ seasons }) => ({ seasons: latestOf(seasons, { [only]: at }) }));
        return;
      }
      const isLater: Condition = {
        any: [
          ['at', 'absent'],
          ['at', '<', at],
        ],
      };
      await db.update(seasonKey(scope), { set: { at, format: FORMAT } }, isLater);
    },

    bar: (scope, user) =>
      changeSeason(
        scope,
        ({ barred }) =>
          barred.includes(user) || (barred.length < MOST_BARRED && { barred: [...barred, user] }),
      ),

    async unbar(scope, user) {
      await changeSeason(
        scope,
        ({ barred }) => !barred.includes(user) || { barred: barred.filter((other) => other !== user) },
      );
    },
  };
}

function readSettings(item: Item | null): Settings {
  return item ? read(item, () => v.parse(storedSettings, item)) : {};
}

export function readListRules(item: Item | null): ListRules {
  const { at, seasons, barred } = readSeason(item);
  return { season: at, seasons, barred };
}

function readSeason(item: Item | null): Season {
  return item ? read(item, () => v.parse(storedSeason, item)) : v.parse(storedSeason, {});
}

/** The later reset stands, and whoever either side keeps off stays off. */
function bothSeasons(here: Item, imported: Item): Item {
  const [ours, theirs] = [readSeason(here), readSeason(imported)];
  const barred = [...new Set([...ours.barred, ...theirs.barred])];
  const isAnyLater = Object.entries(theirs.seasons ?? {}).some(
    ([part, at]) => at > (ours.seasons?.[part] ?? 0),
  );
  if (theirs.at <= ours.at && !isAnyLater && barred.length === ours.barred.length) return here;
  const seasons = isAnyLater && { seasons: latestOf(ours.seasons, theirs.seasons), format: FORMAT };
  return { ...here, at: Math.max(ours.at, theirs.at), barred, ...seasons };
}

function latestOf(
  one: Record<string, number> = {},
  other: Record<string, number> = {},
): Record<string, number> {
  const later = Object.entries(other).filter(([part, at]) => at > (one[part] ?? 0));
  return { ...one, ...Object.fromEntries(later) };
}
