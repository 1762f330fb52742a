import { rmSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { setImmediate as nextTurn, setTimeout as sleep } from 'node:timers/promises';
import { latestBackup } from '../home/storage/backups.ts';
import { databaseFile } from '../home/storage/data-folder.ts';
import { allItems } from '../home/storage/dynamo-store.ts';
import { connect } from '../home/storage/sqlite/driver.ts';
import { exportText, readExport } from '../home/transfer/export-file.ts';
import { saveText } from '../home/transfer/save-text.ts';
import { inflate, pack } from '../lambda/store/items.ts';
import type { Item } from '../lambda/store/table.ts';
import { World } from '../simulation/world.ts';
import { Club } from './club.ts';
import { median } from './report.ts';
import { newDataFolder, runSnapwar, startServe, type Usage } from './served.ts';

const ROWS = Number(process.argv[2] ?? 100_000);
const PAGE = 1000;
/** One replay in this many has expired, as after a week of being switched off. */
const EXPIRED_EVERY = 5;
const COMMAND_EVERY_MS = 50;

const [data, scratch] = [await newDataFolder(), await newDataFolder()];
const samples = await playOneGame();

const file = await exportOf(ROWS);
const restored = await timed('restore', file, data);
const bareMs = await bareInserts(file);
console.log(
  `Restore of ${ROWS} rows: ${describe(restored)}; the file is ${(statSync(databaseFile(data)).size / 1e6).toFixed(0)} MB. ` +
    `Bare inserts of them: ${seconds(bareMs)}, so it takes ${(restored.ms / bareMs).toFixed(1)} times as long`,
);
const larger = await timed('restore', await exportOf(10 * ROWS), join(scratch, 'larger'));
console.log(
  `Restore of ${10 * ROWS} rows: ${describe(larger)}, which is ${(larger.ms / restored.ms).toFixed(1)} times as long`,
);
console.log(`Import of ${ROWS} rows: ${describe(await timed('import', file, join(scratch, 'imported')))}`);
rmSync(scratch, { recursive: true });

// The bot removes what has expired, and then makes its daily export, as soon as it has started.
const { discord, answers, readyMs, close } = await startServe(data);
const upkeepStart = performance.now();
const commands: Promise<unknown>[] = [];
for (let user = 1; !(await latestBackup(data)); user++, await sleep(COMMAND_EVERY_MS)) {
  const command = { name: 'snap', subcommand: user % 2 ? 'start' : 'stats' };
  commands.push(
    discord.command({ id: String(user), name: 'Bob' }, { channel: String(user), guild: '1' }, command),
  );
}
const upkeepMs = performance.now() - upkeepStart;
await Promise.all(commands);
await close();
const times = answers.map(({ ms }) => ms);
console.log(
  `Start on them: ready in ${seconds(readyMs)}. Expiry and export took ${seconds(upkeepMs)}, with ${times.length} answers: ` +
    `median ${median(times).toFixed(0)} ms, slowest ${Math.max(...times).toFixed(0)} ms, ` +
    `${answers.filter(({ hasFailed }) => hasFailed).length} failed`,
);

/** A real stats row and a real replay, to be copied under other ids. */
async function playOneGame(): Promise<Item[]> {
  const world = await World.open({ seed: 'storage', sqlite: true });
  await new Club(world, 4).playSnap();
  const items = await allItems(world.database);
  return ['stats', 'replay'].map((kind) => items.find((item) => item.sk.startsWith(kind)) as Item);
}

async function timed(command: string, path: string, folder: string): Promise<Usage & { ms: number }> {
  const start = performance.now();
  const usage = await runSnapwar([command, path, '--data', folder]).ended;
  return { ...usage, ms: performance.now() - start };
}

function describe({ ms, cpuMs, peakMb }: Usage & { ms: number }): string {
  return `${seconds(ms)} (${seconds(cpuMs)} of CPU), in ${peakMb.toFixed(0)} MB`;
}

async function exportOf(rows: number): Promise<string> {
  async function* pages(): AsyncGenerator<Item[]> {
    for (let first = 0; first < rows; first += PAGE) {
      yield Array.from({ length: PAGE }, (_, index) => row(first + index, rows));
      await nextTurn();
    }
  }
  const path = join(scratch, `${rows}.jsonl`);
  await saveText(path, exportText(pages(), Date.now()));
  return path;
}

function row(number: number, rows: number): Item {
  const sample = samples[number % 2] as Item;
  const [kind, sampleId = ''] = sample.pk.split('#');
  // The ids are in no order, as in an export from DynamoDB.
  const id = String(BigInt(sampleId) + BigInt((number * 7919) % rows));
  const state = pack(JSON.parse(inflate(sample).replaceAll(sampleId, id)));
  const expires = number % EXPIRED_EVERY ? Math.round(Date.now() / 1000) + 86_400 : 1;
  return { ...sample, pk: `${kind}#${id}`, state, ...(kind === 'replay' && { expires }) };
}

/** The same rows, already as text, into a plain table in one transaction. */
async function bareInserts(path: string): Promise<number> {
  const rows: string[][] = [];
  for await (const lines of (await readExport(path)).pages)
    rows.push(...lines.map(({ json, raw }) => [raw.pk.S, raw.sk.S, json]));
  const { run, transaction, close } = connect(join(scratch, 'bare.db'));
  run('CREATE TABLE disk.items (pk, sk, item, PRIMARY KEY (pk, sk))');
  const start = performance.now();
  transaction('write', () => rows.map((cells) => run('INSERT INTO items VALUES (?, ?, ?)', ...cells)));
  const ms = performance.now() - start;
  close();
  return ms;
}

function seconds(ms: number): string {
  return `${(ms / 1000).toFixed(1)} s`;
}
