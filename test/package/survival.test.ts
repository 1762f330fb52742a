import { cpSync, existsSync, readFileSync, rmSync } from 'node:fs';
import { expect, onTestFinished, test } from 'vitest';
import { seededRandom } from '../../core/cards/random.ts';
import { FIRST_RATING, ratingChanges } from '../../core/games/ranking.ts';
import { runStatus } from '../../home/operator/status.ts';
import { keyName, stateOf } from '../../home/records/kinds.ts';
import { isListing, isStats, statsIn } from '../../home/records/stats.ts';
import { databaseFile, openFolder, restoringFile } from '../../home/storage/data-folder.ts';
import { allItems } from '../../home/storage/dynamo-store.ts';
import { readErasures } from '../../home/storage/erasure-log.ts';
import { openEndpoint } from '../../home/storage/open-dynamo.ts';
import { runExport, runImport, runRestore } from '../../home/transfer/commands.ts';
import { makeImport } from '../../home/transfer/import.ts';
import { loadExport } from '../../home/transfer/load.ts';
import { recognize } from '../../lambda/store/item-kinds.ts';
import { serveDynalite } from '../../simulation/dynalite-server.ts';
import { buttonId, gameOf } from '../../simulation/screen.ts';
import { laptop, reachAsTable } from '../home/laptop.ts';
import { attempt, newPath, printed, spoilKey, spoilRow, useClock } from '../home/operate.ts';
import { ADA } from '../support/posts.ts';
import { BOB, HERE, SUE, ZED } from '../support/table.ts';
import { newFolder } from '../support/temporary.ts';
import { SNAPWAR } from './host.ts';
import { soon, start } from './program.ts';

const PEOPLE = [BOB, SUE, ZED];
const STEPS = 40;
const SEEDS = process.env.SEEDS?.split(',') ?? ['1', '2'];

/** What should be true of one person, worked out here from the games alone. */
const newcomer = () => ({ games: [], won: 0, lost: 0, days: 0, rated: 0, rating: FIRST_RATING });
const includes = (one, other) => other.games.every((game) => one.games.includes(game));

async function operator(seed) {
  const random = seededRandom(`survival ${seed}`);
  const pick = (list) => list[Math.floor(random() * list.length)];
  const machine = await laptop();
  const { clock, discord, options } = machine;
  useClock(clock);
  let truth = new Map(PEOPLE.map(({ id }) => [id, newcomer()]));
  const exports = [];
  const place = () => ({ data: options.data });

  async function tap(person, label, message = machine.board()) {
    await clock.advance(2000);
    return machine.press(person, label, message);
  }

  async function whileStopped(work) {
    await machine.stop();
    await work();
    await machine.start();
  }

  async function exportNow(flags = place()) {
    await clock.advance(1000);
    const made = { path: newPath(pick(['export.jsonl', 'export.jsonl.gz'])), truth: structuredClone(truth) };
    await printed(runExport, made.path, flags);
    exports.push(made);
    return made.path;
  }

  /** One of them resigns a game of tactics, after `meanwhile`. */
  async function duel(meanwhile) {
    const winner = pick(PEOPLE);
    const loser = pick(PEOPLE.filter((person) => person !== winner));
    await discord.command(winner, HERE, { name: 'war', options: { opponent: loser, mode: 'tactics' } });
    const game = gameOf(machine.board());
    await tap(loser, 'Accept');
    for (const person of [winner, loser]) await tap(person, '5');
    await meanwhile?.();
    const asked = (await tap(loser, 'Resign')).message;
    await tap(loser, 'Yes, resign', buttonId(asked, 'Yes, resign') ? asked : undefined);
    await clock.advance(60_000);
    const [ahead, behind] = [truth.get(winner.id), truth.get(loser.id)];
    // A pair's games count for ratings only a few times a day, and the replay says whether this one did.
    const { ratings } = stateOf((await itemsNow()).find(({ pk }) => pk === `replay#${game}`)).script;
    const changes = ratings?.length ? ratingChanges([ahead.rating, behind.rating], 0) : undefined;
    for (const [seat, person] of [ahead, behind].entries()) {
      person.games.push(game);
      person[seat === 0 ? 'won' : 'lost']++;
      person.rated += changes ? 1 : 0;
      person.rating += changes?.[seat] ?? 0;
    }
  }

  const steps = {
    play: () => duel(),
    playMore: () => duel(),
    async playDaily() {
      const person = pick(PEOPLE);
      let screen = (await machine.type(person, 'daily')).message;
      if (!buttonId(screen, 'Start')) return;
      screen = (await tap(person, 'Start', screen)).message;
      if (!buttonId(screen, 'Pass')) return;
      const game = gameOf(screen);
      while (buttonId(screen, 'Pass')) screen = (await tap(person, 'Pass', screen)).message;
      await clock.advance(60_000);
      truth.get(person.id).games.push(game);
      truth.get(person.id).days++;
    },
    export: () => exportNow(),
    async forget() {
      const person = pick(PEOPLE);
      await tap(person, 'Erase my data', (await machine.type(person, 'forget')).message);
      await clock.advance(1000);
      for (const state of [truth, ...exports.map((made) => made.truth)]) state.set(person.id, newcomer());
    },
    /** The bot goes on from the files as they were in the middle of a game, with nothing closed. */
    kill: () =>
      duel(async () => {
        const copy = newFolder();
        cpSync(options.data, copy, { recursive: true });
        await whileStopped(() => Object.assign(options, { data: copy }));
      }),
    async damage() {
      const good = await exportNow();
      const row = pick((await itemsNow()).filter((item) => recognize(item)?.kind.exported));
      await whileStopped(() => {
        if (random() < 0.3) return spoilKey(options.data, row, pick(['index', 'table']));
        spoilRow(options.data, row, {
          after: '{',
          offset: Math.floor(random() * 60),
          flip: 1 << Math.floor(random() * 8),
        });
      });
      await printed(runImport, good, place());
    },
    restore: () =>
      whileStopped(async () => {
        const made = pick(exports);
        if (random() < 0.3) rmSync(databaseFile(options.data));
        await printed(runRestore, made.path, place());
        truth = structuredClone(made.truth);
      }),
    killRestore: () =>
      whileStopped(async () => {
        const text = readFileSync(await exportPlain(), 'utf8');
        const [command, ...args] = [...SNAPWAR, 'restore', '-', '--data', options.data];
        const restore = start(command, args, { cwd: options.data, env: {} });
        restore.child.stdin.write(text.slice(0, text.lastIndexOf('{"rows"')));
        await soon(() => expect(existsSync(restoringFile(options.data))).toBe(true));
        restore.signalAll('SIGKILL');
        await restore.exited;
      }),
    async import() {
      const made = pick(exports);
      const isApart = ([id, here]) =>
        !includes(here, made.truth.get(id)) && !includes(made.truth.get(id), here);
      const prefer = [...truth].some(isApart) ? pick(['here', 'file']) : undefined;
      if (prefer)
        await expect(printed(runImport, made.path, place())).rejects.toThrow('nothing was imported');
      if (random() < 0.5) await importInPart(made.path, prefer);
      await printed(runImport, made.path, { ...place(), prefer });
      for (const [id, here] of truth) {
        const theirs = made.truth.get(id);
        if (isApart([id, here]) ? prefer === 'file' : includes(theirs, here))
          truth.set(id, structuredClone(theirs));
      }
    },
    /** A game is under way in each direction, and one is played to its end on DynamoDB. */
    async moveToDynamoAndBack() {
      const table = await serveDynalite();
      onTestFinished(table.close);
      reachAsTable(table.endpoint);
      await duel(() =>
        whileStopped(async () => {
          const before = await lastingKeys();
          await printed(runImport, await exportPlain(), { table: 'snapwar' });
          options.dynamodbEndpoint = table.endpoint;
          expect(await lastingKeys()).toEqual(before);
        }),
      );
      await duel(() =>
        whileStopped(async () => {
          options.dynamodbEndpoint = undefined;
          await printed(pick([runImport, runRestore]), await exportPlain({ table: 'snapwar' }), place());
        }),
      );
    },
  };

  /** An export that the test does not come back to. */
  async function exportPlain(flags = place()) {
    const path = newPath();
    await printed(runExport, path, flags);
    return path;
  }

  /** Leaves what a kill after a few writes would. */
  async function importInPart(path, prefer) {
    const [store, { store: file }] = [await openFolder(options.data, 'write'), await loadExport(path)];
    const forgets = new Map((await readErasures(options.data)).map(({ id, at }) => [id, at]));
    let writes = Math.floor(random() * 5);
    const put = (...args) => (writes-- > 0 ? store.put(...args) : Promise.reject(new Error('killed')));
    await makeImport({ here: { ...store, put }, file, forgets }, prefer).catch((error) =>
      expect(error.message).toBe('killed'),
    );
    await Promise.all([store.close(), file.close()]);
  }

  async function itemsNow() {
    const { data, dynamodbEndpoint } = options;
    const store = await (dynamodbEndpoint ? openEndpoint(dynamodbEndpoint) : openFolder(data, 'look'));
    return allItems(store).finally(store.close);
  }

  /** Of every kind that is exported, but for the blank listings of someone who was erased. */
  async function lastingKeys() {
    const items = (await itemsNow()).filter(
      (item) => recognize(item)?.kind.exported && !(isListing(item) && item.expires),
    );
    return items.map(keyName).sort();
  }

  async function check(done) {
    const found = new Map(PEOPLE.map(({ id }) => [id, newcomer()]));
    const items = await itemsNow();
    for (const { user, recent, totals, standings } of await Promise.all(items.filter(isStats).map(statsIn))) {
      const { won = 0, lost = 0 } = totals.tactics ?? {};
      const { rating = FIRST_RATING, games: rated = 0 } = standings.tactics ?? {};
      found.set(user, { games: recent, won, lost, days: totals.daily?.days ?? 0, rated, rating });
    }
    expect(found, done).toEqual(truth);
    const listed = items.filter(({ sk, scope }) => sk.endsWith('#rating') && scope);
    const rated = [...truth].filter(([, person]) => person.rated >= 3);
    expect(new Map(listed.map(({ pk, rankedWins }) => [pk.split('#')[1], rankedWins])), done).toEqual(
      new Map(rated.map(([id, { rating }]) => [id, rating])),
    );
    expect(
      items.map(({ sk }) => sk),
      done,
    ).toEqual(expect.arrayContaining(['settings', 'posts', 'muted']));
    const kept = new Set(items.map(({ pk }) => pk));
    expect(
      [...truth.values()].flatMap(({ games }) => games.filter((game) => !kept.has(`replay#${game}`))),
      done,
    ).toEqual([]);
    expect((await attempt(runStatus, place())).error, done).toBeUndefined();
  }

  options.botToken = discord.channels.botToken;
  await machine.start();
  await machine.type(ADA, 'settings', { timezone: 'Europe/Paris' });
  await discord.command(
    ADA,
    { ...HERE, channel: '2' },
    { name: 'snap', subcommand: 'posts', options: { hour: 3 } },
  );
  await tap(ADA, 'Mute pings', (await machine.type(ADA, 'games')).message);
  return { steps, pick, check };
}

test.each(SEEDS)(
  "whatever the order of play, exports, forgets, damage, kills, restores and imports, everyone's record is right (seed %s)",
  { timeout: 600_000 },
  async (seed) => {
    const { steps, pick, check } = await operator(seed);
    const names = Object.keys(steps);
    const left = Array.from({ length: STEPS }, (_, index) => names[index % names.length]);
    const done = [];
    for (
      let name = 'play';
      name;
      name = done.length === 1 ? 'export' : left.splice(left.indexOf(pick(left)), 1)[0]
    ) {
      done.push(name);
      await steps[name]();
      await check(done.join(', '));
    }
    expect(new Set(done)).toEqual(new Set(names));
  },
);
