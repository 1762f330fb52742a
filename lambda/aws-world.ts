import { awsCaller } from './aws-call.ts';
import { DEFAULT_API_URL } from './discord/api.ts';
import { lightFetch } from './discord/light-fetch.ts';
import { parseCardEmojis } from './drawing/card-emojis.ts';
import { systemClock } from './referee/clock.ts';
import type { Monitor } from './referee/ports.ts';
import type { Outside } from './services.ts';
import { dynamoTable } from './store/dynamo.ts';

/** The world as a Lambda function's environment describes it. */
export function awsWorld(): Outside {
  const tableName = setting('TABLE_NAME');
  const place = {
    region: setting('AWS_REGION'),
    urlSuffix: setting('URL_SUFFIX'),
    endpoint: process.env.AWS_ENDPOINT_URL,
  };
  const [dynamo, sqs] = [awsCaller('dynamodb', place), awsCaller('sqs', place)];
  return {
    database: { within: (deadline) => dynamoTable(dynamo, tableName, deadline) },
    async sendMessage(MessageBody, DelaySeconds, deadline) {
      const input = { QueueUrl: setting('QUEUE_URL'), MessageBody, DelaySeconds };
      const send = (): Promise<unknown> => sqs('SendMessage', input, deadline);
      // A connection kept from an earlier invocation is often dead, and a tick is safe to repeat.
      await send().catch((error) => (deadline.aborted ? Promise.reject(error) : send()));
    },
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
