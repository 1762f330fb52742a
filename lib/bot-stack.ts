import { CfnOutput, Duration, Stack, type StackProps } from 'aws-cdk-lib';
import type { ITable } from 'aws-cdk-lib/aws-dynamodb';
import { FunctionUrlAuthType, RecursiveLoop } from 'aws-cdk-lib/aws-lambda';
import { SqsEventSource } from 'aws-cdk-lib/aws-lambda-event-sources';
import { Queue, QueueEncryption } from 'aws-cdk-lib/aws-sqs';
import type { Construct } from 'constructs';
import { TICK_QUEUE } from '../lambda/store/schema.ts';
import { BotFunction } from './bot-function.ts';
import { Monitoring } from './monitoring.ts';
import { ScheduledPosts } from './scheduled-posts.ts';

export interface BotSettings {
  /** Names the stacks and the metrics, so that two copies can share an account. */
  stage: string;
  publicKey: string;
  /** Unlike reserved concurrency, this cap deploys on an account that is limited to 10. */
  dealerConcurrency: number;
  /** More ticks than this, for a quarter of an hour, raise an alarm. */
  alarmTicksPerMinute: number;
  /** Without it, alarms show only in the console. */
  alarmEmail?: string;
  /** Without it, boards show cards as text. */
  cardEmojis?: string;
  /** Without it, any server and DM may play. */
  allowedServers?: string[];
  /** Without it, `/snap help` links to no policy. */
  privacyPolicyUrl?: string;
  /** The SecureString that holds the bot token. Without it, there are no scheduled posts. */
  tokenParameter?: string;
  /** Without it, the functions call the real Discord. */
  discordApiUrl?: string;
}

interface BotStackProps extends StackProps {
  table: ITable;
  settings: BotSettings;
}

export class BotStack extends Stack {
  constructor(scope: Construct, id: string, { table, settings, ...props }: BotStackProps) {
    super(scope, id, { description: "Snapwar's functions, tick queue and alarms", ...props });

    const secured = { encryption: QueueEncryption.SQS_MANAGED, enforceSSL: true };
    const deadTicks = new Queue(this, 'DeadTicks', { ...secured, retentionPeriod: Duration.days(4) });
    const ticks = new Queue(this, 'Ticks', {
      ...secured,
      retentionPeriod: Duration.days(1),
      visibilityTimeout: Duration.seconds(TICK_QUEUE.visibilitySeconds),
      deadLetterQueue: { queue: deadTicks, maxReceiveCount: TICK_QUEUE.maxReceives },
    });

    const service = `snapwar-${settings.stage}`;
    const allowedServers = settings.allowedServers?.join(',');
    const environment = {
      SERVICE_NAME: service,
      CARD_EMOJIS: settings.cardEmojis,
      DISCORD_API_URL: settings.discordApiUrl,
    };

    const { lambda: interactions } = new BotFunction(this, 'Interactions', {
      name: 'interactions',
      table,
      ticks,
      timeout: Duration.seconds(10),
      environment: {
        ...environment,
        DISCORD_PUBLIC_KEY: settings.publicKey,
        ALLOWED_SERVERS: allowedServers,
        PRIVACY_POLICY_URL: settings.privacyPolicyUrl,
      },
    });
    // Discord cannot sign for IAM. The handler checks Discord's own signature instead.
    const endpoint = interactions.addFunctionUrl({ authType: FunctionUrlAuthType.NONE });

    const { lambda: dealer } = new BotFunction(this, 'Dealer', {
      name: 'dealer',
      table,
      ticks,
      timeout: Duration.seconds(TICK_QUEUE.dealerTimeoutSeconds),
      environment,
      // Each tick queues the next. Lambda would otherwise stop every game near its 16th frame.
      recursiveLoop: RecursiveLoop.ALLOW,
    });
    dealer.addEventSource(
      new SqsEventSource(ticks, {
        batchSize: 1,
        reportBatchItemFailures: true,
        maxConcurrency: settings.dealerConcurrency,
      }),
    );

    const { tokenParameter, alarmEmail, alarmTicksPerMinute } = settings;
    const posts = tokenParameter
      ? new ScheduledPosts(this, 'Posts', {
          table,
          interactions,
          tokenParameter,
          environment: { ...environment, ALLOWED_SERVERS: allowedServers },
        })
      : undefined;

    new Monitoring(this, 'Monitoring', {
      service,
      interactions,
      dealer,
      poster: posts?.poster,
      deadTicks,
      alarmEmail,
      alarmTicksPerMinute,
    });

    new CfnOutput(this, 'EndpointUrl', { value: endpoint.url });
  }
}
