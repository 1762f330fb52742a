import { setTimeout as sleep } from 'node:timers/promises';
import { DynamoDBClient } from '@aws-sdk/client-dynamodb';
import { expect, onTestFinished, test } from 'vitest';
import { GAMES } from '../../lambda/games/list.ts';
import { systemClock } from '../../lambda/referee/clock.ts';
import { dynamoTable } from '../../lambda/store/dynamo.ts';
import { throughSdk } from '../../lambda/store/dynamo-sdk.ts';
import { recordStore } from '../../lambda/store/record-store.ts';
import { startMoto } from '../../simulation/moto.ts';
import { buttonId } from '../../simulation/screen.ts';
import { StandIn } from '../../standin/discord.ts';
import { watchPayloads } from '../support/openapi.ts';
import { newFolder, serve } from '../support/temporary.ts';
import { deployToMoto, functionUrlEvent } from './deployment.ts';

const ANN = { id: '1100000000000000001', name: 'Annabelle' };
const SUE = { id: '1100000000000000002', name: 'Susannah' };
const CROWD = [3, 4, 5, 6, 7].map((seat) => ({ id: `110000000000000000${seat}`, name: `Guest ${seat}` }));
const PARTY = Array.from({ length: 12 }, (_, seat) => ({
  id: `11000000000000001${seat + 10}`,
  name: `Reveller ${seat}`,
}));
/** A press sooner than 150 ms after a flip is not counted. */
const REACTION_MS = 200;
const PLACE = { guild: '1200000000000000001', channel: '1200000000000000002' };
const CARD_EMOJIS = Array.from({ length: 52 }, (_, card) => `14000000000000001${card + 10}`).join();
const PRIVACY_POLICY_URL = 'https://example.com/privacy';

test('the synthesized stacks play Snap, a party, War and tactics through SQS, within their policies', {
  timeout: 300_000,
}, async () => {
  const { aws, discord, command, press, playUntil, shown, tokens, giveRankedWin } = await deployed();
  const schemaErrors = watchPayloads(discord);

  // So many shouts that their log spills into pages, which the dealer must query.
  const snap = await command(ANN, 'start', { players: 7, rounds: 6, pace: 'fast', mode: 'classic' });
  for (const person of [SUE, ...CROWD]) await press(person, snap, 'Join');
  for (let round = 1; round <= 6; round++) {
    await playUntil(snap, `Round ${round}/6`);
    expect(shown(snap)).toMatch(/<:\w+_of_\w+:14\d+>/);
    await sleep(REACTION_MS);
    await command(SUE, 'shout');
    for (const person of [ANN, ...CROWD]) await press(person, snap, 'Snap!');
  }
  await playUntil(snap, 'Game over');
  expect(shown(await press(ANN, snap, 'Replay'))).toContain('Round 1');

  // More people than the final frame credits, so the rest of their stats need ticks of their own.
  const party = await command(ANN, 'party', { rounds: 2, pace: 'fast' });
  for (const [index, present] of [PARTY.slice(0, -1), PARTY].entries()) {
    await playUntil(party, `Round ${index + 1}/2`);
    await sleep(REACTION_MS);
    for (const person of present) await press(person, party, 'Snap!');
  }
  await playUntil(party, 'Game over');
  expect(shown(await press(PARTY.at(-1), party, 'My score'))).toContain(`of ${PARTY.length}`);

  const war = (await discord.command(ANN, PLACE, { name: 'war', options: { opponent: SUE } })).message;
  await press(SUE, war, 'Accept');
  await playUntil(war, 'Game over');
  expect((await press(SUE, war, 'Transcript')).attachments).toHaveLength(2);

  const tactics = (
    await discord.command(ANN, PLACE, { name: 'war', options: { opponent: SUE, mode: 'tactics' } })
  ).message;
  await press(SUE, tactics, 'Accept');
  // A card that is pressed sooner is taken for the second half of a double click.
  await sleep(1500);
  await press(ANN, tactics, '10');
  await press(SUE, tactics, '2');
  expect(shown(tactics)).toContain('Round 2/9');
  await press(SUE, tactics, 'Resign');
  await sleep(1000);
  await press(SUE, tactics, 'Yes, resign');
  expect(shown(tactics)).toContain('1016 (+16)');
  const options = { opponent: discord.bot, bots: 'hard' };
  const alone = (await discord.command(ANN, PLACE, { name: 'war', options })).message;
  await sleep(1500);
  await press(ANN, alone, '5');
  expect(shown(alone)).toContain('Round 2/9');
  // Every chain of ticks ends.
  while (aws.dealer.logs.filter((line) => line.includes('game finished')).length < 4) await aws.pollOnce(5);
  while (await aws.pollOnce(5));

  expect(shown(await command(PARTY.at(-1), 'stats'))).toContain(PARTY.at(-1).name);
  expect((await press(ANN, party, 'Transcript')).attachments).toHaveLength(2);
  expect(shown(await command(ANN, 'stats'))).toContain(ANN.name);
  await giveRankedWin(SUE);
  expect(shown(await command(ANN, 'leaderboard'))).toContain(SUE.name);
  await press(SUE, await command(SUE, 'forget'), 'Erase my data');
  expect(shown(await command(ANN, 'leaderboard'))).not.toContain(SUE.name);
  expect(shown(await command(ANN, 'help'))).toContain(PRIVACY_POLICY_URL);
  const unsigned = await aws.interactions.invoke(functionUrlEvent({ headers: {}, body: '{"type":1}' }));
  expect(unsigned.statusCode).toBe(401);
  expect([...discord.violations, ...schemaErrors]).toEqual([]);

  const functions = [aws.interactions, aws.dealer];
  await Promise.all(functions.map((lambda) => lambda.close()));
  for (const { runtime, nodeVersion, calls, allowed } of functions) {
    expect(runtime).toBe(`nodejs${Number.parseInt(nodeVersion, 10)}.x`);
    // Lambda itself writes the logs and polls the queue.
    const granted = allowed.filter((permission) => /^(dynamodb:|sqs:SendMessage)/.test(permission));
    // The dealer reads the lists only if it comes to settle a month, which these games do not reach.
    const isUnreached = (permission) => calls === aws.dealer.calls && permission.includes('/index/');
    expect([...calls].sort()).toEqual(granted.filter((permission) => !isUnreached(permission)).sort());
  }

  const lines = functions.flatMap(({ logs }) => logs);
  const secrets = [ANN.name, SUE.name, 'Reveller', ...tokens];
  expect(lines.filter((line) => secrets.some((secret) => line.includes(secret)))).toEqual([]);
  const entries = lines.map((line) => JSON.parse(line));
  expect(entries.filter(({ level }) => level === 'ERROR')).toEqual([]);
  expect(new Set(entries.flatMap(({ game }) => game ?? [])).size).toBeGreaterThanOrEqual(3);

  // The handlers publish where the alarms look.
  const { Namespace, Dimensions } = aws
    .all('CloudWatch::Alarm')
    .find(({ MetricName }) => MetricName === 'Failures');
  for (const metric of ['AnswerTime', 'TickLateness']) {
    expect(entries.findLast((entry) => metric in entry)).toMatchObject({
      _aws: { CloudWatchMetrics: [{ Namespace, Dimensions: [Dimensions.map(({ Name }) => Name)] }] },
      ...Object.fromEntries(Dimensions.map(({ Name, Value }) => [Name, Value])),
    });
  }
});

async function deployed() {
  const folder = newFolder();
  const moto = await startMoto();
  onTestFinished(moto.close);

  const tokens = [];
  const discord = new StandIn({
    clock: systemClock,
    deliver: async (request) => {
      tokens.push(JSON.parse(request.body).token);
      const { statusCode, body } = await aws.interactions.invoke(functionUrlEvent(request));
      return { status: statusCode, body };
    },
  });
  const api = await serve((request) => discord.rest(request));
  const aws = await deployToMoto(moto, folder, {
    DISCORD_PUBLIC_KEY: discord.publicKey,
    DISCORD_API_URL: `${api}/api/v10`,
    CARD_EMOJIS,
    PRIVACY_POLICY_URL,
  });
  onTestFinished(() => Promise.all([aws.interactions.close(), aws.dealer.close()]));

  const current = ({ id }) => discord.messages(PLACE.channel).find((message) => message.id === id);
  const shown = (message) => JSON.stringify(current(message));
  async function answered(interaction) {
    const { ok, message } = await interaction;
    expect(ok, aws.interactions.logs.join('\n')).toBe(true);
    return message;
  }
  return {
    aws,
    discord,
    tokens,
    shown,
    command: (person, subcommand, options = {}) =>
      answered(discord.command(person, PLACE, { name: 'snap', subcommand, options })),
    press(person, message, label) {
      return answered(discord.press(person, message.id, buttonId(current(message), label)));
    },
    /** A ranked game takes minutes at real pace. */
    async giveRankedWin({ id }) {
      const table = dynamoTable(
        throughSdk(new DynamoDBClient(moto.clientConfig)),
        aws.all('DynamoDB::Table')[0].id,
      );
      const records = recordStore(table, systemClock, GAMES);
      const stats = await records.loadStats(id, PLACE.guild);
      stats.standings.snap = {
        allTime: { wins: 1 },
        month: { wins: 1, name: new Date().toISOString().slice(0, 7) },
      };
      await records.saveStats(stats);
      await records.saveLists(stats);
    },
    async playUntil(board, text) {
      while (!shown(board).includes(text))
        expect(await aws.pollOnce(20), `stuck at ${shown(board)}`).toBe(true);
    },
  };
}
