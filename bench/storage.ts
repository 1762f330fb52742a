import { rmSync } from 'node:fs';
import { join } from 'node:path';
import { setImmediate as nextTurn, setTimeout as sleep } from 'node:timers/promises';
import { latestBackup } from '../home/storage/backups.ts';
import { openFolder } from '../home/storage/data-folder.ts';
import { allItems } from '../home/storage/dynamo-store.ts';
import { itemToJson } from '../home/storage/item-json.ts';
import { connect } from '../home/storage/sqlite.ts';
import { writeExport } from '../home/transfer/export-file.ts';
import { kindOf } from '../home/transfer/records.ts';
import { inflate, pack } from '../lambda/store/items.ts';
import type { Item } from '../lambda/store/table.ts';
import { World } from '../simulation/world.ts';
import { Club } from './club.ts';
import { median } from './report.ts';
import { newDataFolder, runSnapwar, startServe } from './served.ts';

const ROWS = 100_000;
const PAGE = 1000;
/** One replay in this many has expired, as after a week of being switched off. */
const EXPIRED_EVERY = 5;
const COMMAND_EVERY_MS = 50;

const data = await newDataFolder();
const file = join(data, 'export.jsonl');
const samples = await playOneGame();
await writeExport(file, pages());

const importStart = performance.now();
const { cpuMs, peakMb } = await runSnapwar(['import', file, '--data', data]).ended;
const importMs = performance.now() - importStart;
const store = openFolder(data);
const megabytes = (await store.bytes().finally(store.close)) / 1e6;
console.log(
  `Import of ${ROWS} rows: ${seconds(importMs)} (${seconds(cpuMs)} of CPU), in ${peakMb.toFixed(0)} MB; ` +
    `the file is ${megabytes.toFixed(0)} MB. Bare inserts of them: ${seconds(await bareInserts())}`,
);

// The bot removes what has expired, and then makes its daily export, as soon as it has started.
const { discord, answers, readyMs, close } = await startServe(data);
const upkeepStart = performance.now();
const commands: Promise<unknown>[] = [];
for (let user = 1; !latestBackup(data); user++, await sleep(COMMAND_EVERY_MS)) {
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
  return ['stats', 'replay'].map((kind) => items.find((item) => kindOf(item) === kind) as Item);
}

async function* pages(): AsyncGenerator<Item[]> {
  for (let first = 0; first < ROWS; first += PAGE) {
    yield Array.from({ length: PAGE }, (_, index) => row(first + index));
    await nextTurn();
  }
}

function row(number: number): Item {
  const sample = samples[number % 2] as Item;
  const [kind, sampleId = ''] = sample.pk.split('#');
  // The ids are in no order, as in an export from DynamoDB.
  const id = String(BigInt(sampleId) + BigInt((number * 7919) % ROWS));
  const state = pack(JSON.parse(inflate(sample).replaceAll(sampleId, id)));
  const expires = number % EXPIRED_EVERY ? Math.round(Date.now() / 1000) + 86_400 : 1;
  return { ...sample, pk: `${kind}#${id}`, state, ...(kind === 'replay' && { expires }) };
}

/** The same rows, already as text, into a plain table in one transaction. */
async function bareInserts(): Promise<number> {
  const rows: string[][] = [];
  for await (const page of pages()) rows.push(...page.map((item) => [item.pk, item.sk, itemToJson(item)]));
  const path = join(data, 'bare.db');
  const { run, commit, close } = connect(path);
  run('CREATE TABLE disk.items (pk, sk, item, PRIMARY KEY (pk, sk))');
  const start = performance.now();
  await commit(() => rows.map((cells) => run('INSERT INTO items VALUES (?, ?, ?)', ...cells)));
  const ms = performance.now() - start;
  close();
  rmSync(path);
  return ms;
}

function seconds(ms: number): string {
  return `${(ms / 1000).toFixed(1)} s`;
}
