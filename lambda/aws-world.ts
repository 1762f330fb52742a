import { Logger } from '@aws-lambda-powertools/logger';
import { Metrics } from '@aws-lambda-powertools/metrics';
import { DynamoDBClient } from '@aws-sdk/client-dynamodb';
import { DEFAULT_API_URL } from './discord/api.ts';
import { parseCardEmojis } from './discord/card-emojis.ts';
import { systemClock } from './referee/clock.ts';
import type { Outside } from './services.ts';

const UNITS = {
  AnswerTime: 'Milliseconds',
  TickLateness: 'Milliseconds',
  DiscordErrors: 'Count',
  Failures: 'Count',
} as const;

/** The world as a Lambda function's environment describes it. */
export function awsWorld(): Outside {
  // Made on first use: a press logs nothing.
  let logger: Logger | undefined;
  const metrics = new Metrics({ namespace: 'Snapwar', singleMetric: true });
  const queueUrl = setting('QUEUE_URL');
  return {
    database: { client: new DynamoDBClient({ maxAttempts: 1 }), tableName: setting('TABLE_NAME') },
    // A press queues nothing, so its cold start should not pay for a second client.
    sendMessage: async (...message) => (await import('./store/sqs.ts')).sendToSqs(queueUrl, ...message),
    api: { url: process.env.DISCORD_API_URL || DEFAULT_API_URL, fetch: (url, init) => fetch(url, init) },
    emojis: parseCardEmojis(process.env.CARD_EMOJIS),
    clock: systemClock,
    monitor: {
      log(level, message, fields) {
        logger ??= new Logger();
        logger[level](message, fields);
      },
      measure: (metric, value) => metrics.addMetric(metric, UNITS[metric], value),
    },
  };
}

export function setting(name: string): string {
  const value = process.env[name];
  if (!value) throw new Error(`${name} is not set: deploy this function with "npm run deploy"`);
  return value;
}
