import * as v from 'valibot';
import { countFromZero } from '../door/stored.ts';
import { type ListRules, MOST_BARRED, type ServerStore, UnreadableItem } from '../referee/ports.ts';
import { SETTINGS, type Settings } from '../referee/settings.ts';
import { type ItemKind, keyShape } from './item-kind.ts';
import { cardsSetting, FORMAT, read } from './items.ts';
import { type Condition, IS_NEW, type Item, type Table, unsavedSince } from './table.ts';

/** Each setting is an attribute of its own, so that two admins who change different ones lose neither. */
const storedSettings = v.object({
  language: v.optional(v.picklist(SETTINGS.language)),
  pace: v.optional(v.picklist(SETTINGS.pace)),
  cards: cardsSetting,
});

/** The barred share the season's item, which a ranked game's ending has to read anyway. */
const storedSeason = v.object({
  at: countFromZero,
  barred: v.optional(v.array(v.pipe(v.string(), v.digits())), []),
  rev: countFromZero,
});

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

  async function setBarred(scope: string, user: string, isBarred: boolean): Promise<boolean> {
    const key = seasonKey(scope);
    for (let attempt = 0; attempt < MAX_ATTEMPTS; attempt++) {
      const { barred: before, rev } = readSeason(await db.get(key));
      if (before.includes(user) === isBarred) return true;
      if (isBarred && before.length >= MOST_BARRED) return false;
      const barred = isBarred ? [...before, user] : before.filter((other) => other !== user);
      const set = { barred, rev: rev + 1, format: FORMAT };
      if (await db.update(key, { set }, unsavedSince(rev))) return true;
    }
    throw new Error('the list of barred people kept changing');
  }

  return {
    settings: async (server) => readSettings(await db.get(settingsKey(server))),

    async changeSettings(server, chosen, remove) {
      const key = settingsKey(server);
      const item = await db.update(key, { set: { ...chosen, format: FORMAT }, remove }, IS_NOT_NEWER);
      if (!item) throw new UnreadableItem('newer', `${key.pk}/${key.sk}`);
      return readSettings(item);
    },

    listRules,
    season: async (scope) => (await listRules(scope)).season,

    async startSeason(scope, at) {
      const isLater: Condition = {
        any: [
          ['at', 'absent'],
          ['at', '<', at],
        ],
      };
      await db.update(seasonKey(scope), { set: { at, format: FORMAT } }, isLater);
    },

    bar: (scope, user) => setBarred(scope, user, true),

    async unbar(scope, user) {
      await setBarred(scope, user, false);
    },
  };
}

function readSettings(item: Item | null): Settings {
  return item ? read(item, () => v.parse(storedSettings, item)) : {};
}

export function readListRules(item: Item | null): ListRules {
  const { at, barred } = readSeason(item);
  return { season: at, barred };
}

function readSeason(item: Item | null): v.InferOutput<typeof storedSeason> {
  return item ? read(item, () => v.parse(storedSeason, item)) : v.parse(storedSeason, {});
}

/** The later reset stands, and whoever either side keeps off stays off. */
function bothSeasons(here: Item, imported: Item): Item {
  const [ours, theirs] = [readSeason(here), readSeason(imported)];
  const barred = [...new Set([...ours.barred, ...theirs.barred])];
  if (theirs.at <= ours.at && barred.length === ours.barred.length) return here;
  return { ...here, at: Math.max(ours.at, theirs.at), barred };
}
