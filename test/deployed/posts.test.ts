import { DynamoDBClient } from '@aws-sdk/client-dynamodb';
import { PutParameterCommand, SSMClient } from '@aws-sdk/client-ssm';
import { expect, onTestFinished, test } from 'vitest';
import { postStore } from '../../lambda/posts/store.ts';
import { systemClock } from '../../lambda/referee/clock.ts';
import { dynamoTable } from '../../lambda/store/dynamo.ts';
import { throughSdk } from '../../lambda/store/dynamo-sdk.ts';
import { startMoto } from '../../simulation/moto.ts';
import { buttonId } from '../../simulation/screen.ts';
import { StandIn } from '../../standin/discord.ts';
import { watchPayloads } from '../support/openapi.ts';
import { ADA, wordsOf } from '../support/posts.ts';
import { BOB, HERE } from '../support/table.ts';
import { newFolder, serve } from '../support/temporary.ts';
import { deployToMoto, functionUrlEvent } from './deployment.ts';

test('the synthesized stacks post at once and by the sweep, within their policies', {
  timeout: 300_000,
}, async () => {
  const moto = await startMoto();
  onTestFinished(moto.close);
  const tokens = [];
  const discord = new StandIn({
    clock: systemClock,
    async deliver(request) {
      tokens.push(JSON.parse(request.body).token);
      const { statusCode, body } = await aws.interactions.invoke(functionUrlEvent(request));
      return { status: statusCode, body };
    },
  });
  const schemaErrors = watchPayloads(discord);
  const { botToken } = discord.channels;
  const aws = await deployToMoto(moto, newFolder(), {
    DISCORD_PUBLIC_KEY: discord.publicKey,
    DISCORD_API_URL: `${await serve((request) => discord.rest(request))}/api/v10`,
    DISCORD_BOT_TOKEN: botToken,
    SCHEDULED_POSTS: 'true',
  });
  const functions = [aws.interactions, aws.dealer, aws.poster];
  onTestFinished(() => Promise.all(functions.map((one) => one.close())));
  const parameter = { Name: '/snapwar/prod/bot-token', Type: 'SecureString', Value: botToken };
  await new SSMClient(moto.clientConfig).send(new PutParameterCommand(parameter));

  const posts = () => discord.messages(HERE.channel).filter((message) => !message.interaction_metadata);
  const table = dynamoTable(
    throughSdk(new DynamoDBClient(moto.clientConfig)),
    aws.all('DynamoDB::Table')[0].id,
  );
  /** A day takes too long, so today's post is marked as not made. */
  const oweAnother = () =>
    postStore(table, systemClock).change(HERE.guild, ({ plan }) => ({
      ...plan,
      turnedOn: { day: Math.floor(Date.now() / 86_400_000), at: Date.now() },
      done: { morning: 0, invitation: 0 },
    }));

  await aws.sweep();
  expect([...aws.poster.calls]).toEqual([expect.stringMatching(/^dynamodb:Query .*index\/fastest$/)]);

  await discord.command(ADA, HERE, { name: 'snap', subcommand: 'posts', options: { hour: 23 } });
  await aws.settle();
  expect(posts(), aws.poster.logs.join('\n')).toHaveLength(1);
  expect(wordsOf(discord.messages(HERE.channel).find(({ privateTo }) => privateTo))).toContain('Next post');
  const played = await discord.press(BOB, posts()[0].id, buttonId(posts()[0], 'Play'));
  expect((await discord.press(BOB, played.message.id, buttonId(played.message, 'Start'))).type).toBe(7);

  await oweAnother();
  await aws.sweep();
  await aws.sweep();
  expect(posts()).toHaveLength(2);

  discord.channels.botToken = 'reset';
  await oweAnother();
  await aws.sweep();
  await aws.sweep();
  const entries = () => aws.poster.logs.map((line) => JSON.parse(line));
  await expect.poll(() => entries().filter(({ level }) => level === 'ERROR')).toHaveLength(1);
  const { Namespace, MetricName, Dimensions } = aws.all('CloudWatch::Alarm').at(-1).Metrics[1]
    .MetricStat.Metric;
  await expect
    .poll(() => entries().find((entry) => entry[MetricName] > 0))
    .toMatchObject({ _aws: { CloudWatchMetrics: [{ Namespace }] }, service: Dimensions[0].Value });

  expect([...discord.violations, ...schemaErrors]).toEqual([]);
  expect([...aws.poster.calls].filter((call) => call.startsWith('ssm:'))).toHaveLength(1);
  for (const { calls, allowed, logs } of functions) {
    expect([...calls].filter((call) => !allowed.includes(call))).toEqual([]);
    expect([botToken, ...tokens].filter((token) => logs.join().includes(token))).toEqual([]);
  }
  expect(JSON.stringify(aws.all('Lambda::Function'))).not.toContain(botToken);
});
