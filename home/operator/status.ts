import { existsSync, statSync } from 'node:fs';
import { resolve } from 'node:path';
import { counted } from '../../core/text/wording.ts';
import { readSettings } from '../../machine/settings.ts';
import { printJson, printLines, type Terminal } from '../../machine/terminal.ts';
import manifest from '../../package.json' with { type: 'json' };
import { type NamedStore, type StoreFlags, usesDynamo } from '../database.ts';
import { keyName } from '../records/kinds.ts';
import { type RunningState, readRunningState } from '../running-state.ts';
import { latestBackup } from '../storage/backups.ts';
import { databaseFile, isLocked, restoringFile } from '../storage/data-folder.ts';
import { oldDatabases } from '../storage/old/move.ts';
import type { ScanOptions } from '../storage/store.ts';
import { unfinishedWork } from '../transfer/unfinished.ts';
import { type Census, takeCensus } from './census.ts';
import { withStore } from './command.ts';
import { firstFew, labelled, when } from './words.ts';

interface Status extends Pick<Census, 'liveGames' | 'dealing' | 'games' | 'people'> {
  /** Of this command. The running bot's is in `bot`. */
  version: string;
  /** `null` if there is no telling: on AWS while no game is being dealt, and in an earlier release's folder. */
  running: boolean | null;
  bot: RunningState | null;
  database: string;
  bytes: number;
  lastBackup: { file: string; at: string } | null;
  servers: number;
  conversations: number;
  /** The keys of the rows that cannot be read. */
  damaged: string[];
  /** What needs the operator. With any, the command fails. */
  faults: string[];
}

export async function runStatus(
  flags: StoreFlags & { json?: boolean },
  terminal: Terminal = process,
): Promise<void> {
  const status = await withStore(flags, 'look', terminal, (store, scanning) =>
    statusOf(store, flags, scanning),
  );
  await (flags.json ? printJson(terminal, [status]) : printLines(terminal, describe(status, flags)));
  if (status.faults.length > 0) throw new Error(status.faults.join('; and '));
}

async function statusOf(store: NamedStore, flags: StoreFlags, scanning: ScanOptions): Promise<Status> {
  const { data, table } = flags;
  const { places, damaged, newer, ...counts } = await takeCensus(store, scanning);
  const isInDynamo = usesDynamo(flags, readSettings());
  const old = isInDynamo || existsSync(databaseFile(data)) ? undefined : oldDatabases(data)[0];
  const running = table ? counts.dealing > 0 || null : old ? null : isLocked(data);
  const bot = running && !table ? await readRunningState(data) : null;
  const backup = table ? undefined : await latestBackup(data);
  const faults = [
    bot?.gatewayDownSince &&
      `the bot has not been connected to Discord since ${when(Date.parse(bot.gatewayDownSince))}`,
    bot?.commandsFault,
    damaged.length > 0 &&
      `${counted(damaged.length, 'row')} cannot be read: import a good export, or run "npx snapwar damaged --erase"`,
    newer > 0 && `${counted(newer, 'row')} can be read only by a newer Snapwar: upgrade`,
    // The whole check would hold up a running bot, which checked every index when it started.
    (await store.indexes?.areSound(running ? 'keys' : 'all')) === false &&
      'an index is damaged: start the bot again, which rebuilds it',
    await unfinishedWork(store),
    !table &&
      !running &&
      existsSync(restoringFile(data)) &&
      'a restore was cut short and changed nothing: run it again',
  ];
  return {
    version: manifest.version,
    running,
    bot,
    database: isInDynamo ? store.name : resolve(old ?? databaseFile(data)),
    bytes: await store.bytes(),
    lastBackup: backup ? { file: resolve(backup), at: statSync(backup).mtime.toISOString() } : null,
    ...counts,
    servers: places.filter(({ isDirect }) => !isDirect).length,
    conversations: places.filter(({ isDirect }) => isDirect).length,
    damaged: damaged.map(keyName),
    faults: faults.filter((fault) => typeof fault === 'string'),
  };
}

function describe(status: Status, { table }: StoreFlags): string[] {
  const { version, bot, lastBackup, bytes, conversations } = status;
  const noBackup = table ? 'by point-in-time recovery, which the DynamoDB console shows' : 'none yet';
  const games = Object.entries(status.games).map(
    ([kind, { day, month }]) => `${kind}: ${day} in the last day, ${month} in the last 30 days`,
  );
  return labelled({
    Version:
      bot && bot.version !== version
        ? `${version}, but the bot runs ${bot.version} until it is restarted`
        : version,
    Running: runningInWords(status, Boolean(table)),
    Commands: bot ? commandsInWords(bot) : [],
    Database: `${status.database} (${bytes < 1e6 ? `${Math.ceil(bytes / 1e3)} kB` : `${(bytes / 1e6).toFixed(1)} MB`})`,
    'Last backup': lastBackup ? `${when(Date.parse(lastBackup.at))}, ${lastBackup.file}` : noBackup,
    'Live games': `${status.liveGames} (${status.liveGames - status.dealing} waiting or paused)`,
    'Games played': games.length > 0 ? games : 'none in the last 30 days',
    Servers: `${status.servers}${conversations > 0 ? `, and ${counted(conversations, 'conversation')} outside them` : ''}`,
    People: status.people,
    Damaged: firstFew(status.damaged),
  });
}

function runningInWords({ running, bot }: Status, isOnAws: boolean): string {
  if (running === null)
    return isOnAws ? 'on demand; no game is being dealt now' : "unknown: this is an earlier release's folder";
  if (bot?.gatewayDownSince) return 'yes, but it is not connected to Discord';
  return running ? 'yes' : 'no';
}

function commandsInWords({ commandsCheckedAt, commandsFault }: RunningState): string {
  if (!commandsCheckedAt) return 'not checked: "npx snapwar doctor" does that';
  return `${commandsFault ? 'out of date' : 'up to date'} at ${when(Date.parse(commandsCheckedAt))}`;
}
