import { DynamoDBClient } from '@aws-sdk/client-dynamodb';
import { DEFAULT_API_URL } from './discord/api.ts';
import { lightFetch } from './discord/light-fetch.ts';
import { parseCardEmojis } from './drawing/card-emojis.ts';
import { systemClock } from './referee/clock.ts';
import type { Monitor } from './referee/ports.ts';
import type { Outside } from './services.ts';
import { dynamoTable } from './store/dynamo.ts';

/** Opening a TLS connection takes far more CPU than a call on one that is open. */
const MAX_SOCKETS = 10;

/** The world as a Lambda function's environment describes it. */
export function awsWorld(): Outside {
  const tableName = setting('TABLE_NAME');
  const client = new DynamoDBClient({
    maxAttempts: 1,
    requestHandler: { httpsAgent: { maxSockets: MAX_SOCKETS } },
  });
  return {
    database: { within: (deadline) => dynamoTable(client, tableName, deadline) },
    // A press queues nothing, so its cold start should not pay for a second client.
    sendMessage: async (...message) =>
      (await import('./store/sqs.ts')).sendToSqs(setting('QUEUE_URL'), ...message),
    api: { url: process.env.DISCORD_API_URL || DEFAULT_API_URL, fetch: lightFetch },
    emojis: parseCardEmojis(process.env.CARD_EMOJIS),
    clock: systemClock,
    monitor: cloudWatch(setting('SERVICE_NAME')),
  };
}

export function setting(name: string): string {
  const value = process.env[name];
  if (!value) throw new Error(`${name} is not set: deploy this function with "npm run deploy"`);
  return value;
}

const UNITS = {
  AnswerTime: 'Milliseconds',
  TickLateness: 'Milliseconds',
  DiscordErrors: 'Count',
  Failures: 'Count',
  FailedPosts: 'Count',
} as const;

/** Lambda passes each line of output to CloudWatch, which makes metrics of those in its embedded metric format. */
function cloudWatch(service: string): Monitor {
  return {
    log(level, message, fields) {
      print({ level: level.toUpperCase(), message, timestamp: new Date(), service, ...fields });
    },
    measure(Name, value) {
      const metric = {
        Namespace: 'Snapwar',
        Dimensions: [['service']],
        Metrics: [{ Name, Unit: UNITS[Name] }],
      };
      print({ _aws: { Timestamp: Date.now(), CloudWatchMetrics: [metric] }, service, [Name]: value });
    },
  };
}

/** Not by `console`, where Lambda would put a prefix before the JSON. */
function print(entry: object): void {
  process.stdout.write(`${JSON.stringify(entry)}\n`);
}
