import type { Monitor } from './referee/ports.ts';

const UNITS = {
  AnswerTime: 'Milliseconds',
  TickLateness: 'Milliseconds',
  DiscordErrors: 'Count',
  Failures: 'Count',
} as const;

/** Lambda passes each line of output to CloudWatch, which makes metrics of those in its embedded metric format. */
export function cloudWatch(service: string): Monitor {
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
