import { statSync } from 'node:fs';
import { resolve } from 'node:path';
import { plainText } from '../../core/text/plain-text.ts';
import { systemClock } from '../../lambda/referee/clock.ts';
import { timeOf } from '../../lambda/snowflake.ts';
import { unfinishedGameId } from '../../lambda/store/game-store.ts';
import { isLive } from '../../lambda/store/items.ts';
import { readSettings } from '../../machine/settings.ts';
import { printJson, printLines, type Terminal } from '../../machine/terminal.ts';
import { openNamedStore, type StoreFlags } from '../database.ts';
import { latestBackup } from '../storage/backups.ts';
import { databaseFile, isLocked } from '../storage/data-folder.ts';
import type { Store } from '../storage/store.ts';
import { kindOf, stateOf } from '../transfer/records.ts';
import { when } from './words.ts';

const DAY_MS = 24 * 60 * 60_000;

interface Counts {
  liveGames: number;
  /** The live games that have a tick coming. */
  dealing: number;
  /** Those that were played to the end, by kind. A replay is kept for 30 days, which is the month. */
  games: Record<string, { day: number; month: number }>;
  servers: number;
  people: number;
}

interface Status extends Counts {
  /** `null` on AWS while no game is being dealt, since nothing runs there between games. */
  running: boolean | null;
  database: string;
  bytes: number;
  lastBackup: { file: string; at: string } | null;
}

export async function runStatus(
  flags: StoreFlags & { json?: boolean },
  terminal: Terminal = process,
): Promise<void> {
  const settings = readSettings();
  const place = await openNamedStore(flags, settings, 'refuse');
  const [counts, bytes] = await Promise.all([count(place), place.bytes()]).finally(place.close);
  const { data, table } = flags;
  const backup = table ? undefined : latestBackup(data);
  const status: Status = {
    running: table ? counts.dealing > 0 || null : isLocked(data),
    database: table || settings.DYNAMODB_ENDPOINT ? place.name : databaseFile(data),
    bytes,
    lastBackup: backup ? { file: resolve(backup), at: statSync(backup).mtime.toISOString() } : null,
    ...counts,
  };
  await (flags.json ? printJson(terminal, [status]) : printLines(terminal, describe(status, flags)));
}

async function count(store: Store): Promise<Counts> {
  const now = systemClock.now();
  const [servers, people] = [new Set<string>(), new Set<string>()];
  const games = new Map<string, Counts['games'][string]>();
  let [liveGames, dealing] = [0, 0];
  for await (const items of store.scan()) {
    for (const item of items.filter((item) => isLive(item, systemClock))) {
      if (unfinishedGameId(item)) {
        liveGames++;
        if (Number(item.lease) > now) dealing++;
      } else if (kindOf(item) === 'replay') {
        const kind = String(stateOf(item)?.game ?? 'unreadable');
        const { day, month } = games.get(kind) ?? { day: 0, month: 0 };
        const isRecent = now - timeOf(item.pk.slice('replay#'.length)) < DAY_MS;
        games.set(kind, { day: day + Number(isRecent), month: month + 1 });
      } else if (kindOf(item) === 'stats' && item.expires === undefined) {
        people.add(item.pk);
        servers.add(item.sk);
      }
    }
  }
  const byKind = [...games].sort(([one], [other]) => one.localeCompare(other));
  return {
    liveGames,
    dealing,
    games: Object.fromEntries(byKind),
    servers: servers.size,
    people: people.size,
  };
}

function describe(status: Status, { table }: StoreFlags): string[] {
  const { running, lastBackup, bytes } = status;
  const noBackup = table ? 'by point-in-time recovery, which the DynamoDB console shows' : 'none yet';
  const games = Object.entries(status.games).map(
    ([kind, { day, month }]) => `${kind}: ${day} in the last day, ${month} in the last 30 days`,
  );
  const rows = {
    Running: running === null ? 'on demand; no game is being dealt now' : running ? 'yes' : 'no',
    Database: `${status.database} (${bytes < 1e6 ? `${Math.ceil(bytes / 1e3)} kB` : `${(bytes / 1e6).toFixed(1)} MB`})`,
    'Last backup': lastBackup ? `${when(Date.parse(lastBackup.at))}, ${lastBackup.file}` : noBackup,
    'Live games': `${status.liveGames} (${status.liveGames - status.dealing} waiting or paused)`,
    'Games played': games.length > 0 ? games : 'none in the last 30 days',
    Servers: status.servers,
    People: status.people,
  };
  return Object.entries(rows).flatMap(([label, lines]) =>
    [lines].flat().map((line, index) => (index ? '' : label).padEnd(14) + plainText(String(line))),
  );
}
