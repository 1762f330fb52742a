import { Duration, Stack } from 'aws-cdk-lib';
import {
  AlarmStatusWidget,
  ComparisonOperator,
  Dashboard,
  GraphWidget,
  MathExpression,
  Metric,
  TreatMissingData,
} from 'aws-cdk-lib/aws-cloudwatch';
import { SnsAction } from 'aws-cdk-lib/aws-cloudwatch-actions';
import { PolicyStatement, ServicePrincipal } from 'aws-cdk-lib/aws-iam';
import type { IFunction } from 'aws-cdk-lib/aws-lambda';
import { Topic } from 'aws-cdk-lib/aws-sns';
import { EmailSubscription } from 'aws-cdk-lib/aws-sns-subscriptions';
import type { IQueue } from 'aws-cdk-lib/aws-sqs';
import { Construct } from 'constructs';

/** Failed calls, and their share of ticks. The least is half of one game's tries, which may span two periods. */
export const DISCORD_ERRORS_ALARM = { least: 4, abovePercent: 25 };

interface MonitoringProps {
  /** The `service` dimension of the handlers' own metrics. */
  service: string;
  interactions: IFunction;
  dealer: IFunction;
  /** Only with scheduled posts. */
  poster?: IFunction;
  deadTicks: IQueue;
  alarmTicksPerMinute: number;
  /** Without it, alarms show only in the console. */
  alarmEmail?: string;
}

interface Watch {
  metric: Metric | MathExpression;
  meaning: string;
  /** Without it, anything above zero. */
  above?: number;
  /** Without it, one five-minute period. */
  periods?: number;
}

/**
 * Alarms on nine metrics, four metrics of our own and a dashboard: CloudWatch's free tier holds ten, ten and three.
 * Scheduled posts add an alarm on two metrics, of which one is our own.
 */
export class Monitoring extends Construct {
  constructor(scope: Construct, id: string, props: MonitoringProps) {
    super(scope, id);
    const { service, interactions, dealer, poster, deadTicks } = props;
    const own = (metricName: string, statistic: string): Metric =>
      new Metric({ namespace: 'Snapwar', dimensionsMap: { service }, metricName, statistic });

    const watches: Record<string, Watch> = {
      InteractionErrors: {
        metric: interactions.metricErrors(),
        meaning: 'The interactions function crashed or timed out, so a command or press got no answer.',
      },
      DealerErrors: { metric: dealer.metricErrors(), meaning: 'The dealer crashed or timed out.' },
      Failures: {
        metric: own('Failures', 'Sum'),
        meaning: 'A function caught an error: a player was told to try again, or a tick was retried.',
      },
      // A few are normal on a busy bot, so it is their share that counts. One game that gives up makes enough.
      DiscordErrors: {
        metric: new MathExpression({
          expression: `IF(failed >= ${DISCORD_ERRORS_ALARM.least}, 100 * failed / ticks, 0)`,
          usingMetrics: { failed: own('DiscordErrors', 'Sum'), ticks: dealer.metricInvocations() },
          label: 'Failed calls to Discord per 100 ticks',
        }),
        above: DISCORD_ERRORS_ALARM.abovePercent,
        meaning: 'Discord is refusing or not answering many edits, so boards stand still.',
      },
      InteractionThrottles: {
        metric: interactions.metricThrottles(),
        meaning: "Commands or presses were refused at the account's Lambda concurrency limit.",
      },
      DealerThrottles: {
        metric: dealer.metricThrottles(),
        meaning: "Frames were delayed at the account's Lambda concurrency limit.",
      },
      DeadLetters: {
        metric: deadTicks.metricApproximateNumberOfMessagesVisible(),
        meaning: 'A tick kept failing and was set aside, so its game has stalled.',
      },
      RunawayTicks: {
        metric: dealer.metricInvocations(),
        above: props.alarmTicksPerMinute * 5,
        periods: 3,
        meaning: 'The dealer is running more often than ALARM_TICKS_PER_MINUTE allows.',
      },
    };
    if (poster) {
      watches.FailedPosts = {
        // A metric with no data would leave the sum with none.
        metric: new MathExpression({
          expression: 'FILL(posts, 0) + FILL(crashes, 0)',
          usingMetrics: { posts: own('FailedPosts', 'Sum'), crashes: poster.metricErrors() },
          label: 'Failed posts',
        }),
        meaning: 'A scheduled post was refused or keeps failing, or the poster crashed.',
      };
    }
    const alarms = Object.entries(watches).map(([name, { metric, meaning, above = 0, periods = 1 }]) =>
      metric.with({ period: Duration.minutes(5) }).createAlarm(this, name, {
        alarmName: `${service}-${name}`,
        alarmDescription: `${meaning} See ${name} in docs/operating.md.`,
        comparisonOperator: ComparisonOperator.GREATER_THAN_THRESHOLD,
        threshold: above,
        evaluationPeriods: periods,
        // An idle bot reports nothing.
        treatMissingData: TreatMissingData.NOT_BREACHING,
      }),
    );
    if (props.alarmEmail) {
      const email = new SnsAction(this.topicFor(props.alarmEmail));
      for (const alarm of alarms) alarm.addAlarmAction(email);
    }

    const graph = (title: string, ...left: Metric[]): GraphWidget =>
      new GraphWidget({ title, left, width: 12 });
    new Dashboard(this, 'Dashboard', {
      // Dashboards are named across regions.
      dashboardName: `${service}-${Stack.of(this).region}`,
      widgets: [
        [new AlarmStatusWidget({ title: 'Alarms', alarms, width: 24 })],
        [
          graph('Answer time (ms)', own('AnswerTime', 'p50'), own('AnswerTime', 'p99')),
          graph('Tick lateness (ms)', own('TickLateness', 'p50'), own('TickLateness', 'p99')),
        ],
        [
          graph('Interactions and ticks', interactions.metricInvocations(), dealer.metricInvocations()),
          graph('Errors', own('DiscordErrors', 'Sum'), own('Failures', 'Sum')),
        ],
      ],
    });
  }

  private topicFor(email: string): Topic {
    // Unencrypted, because CloudWatch cannot publish under SNS's free key. An alarm holds no player's data.
    const topic = new Topic(this, 'Topic', { enforceSSL: true });
    topic.addSubscription(new EmailSubscription(email));
    // enforceSSL replaces the default policy, which is what lets CloudWatch publish.
    topic.addToResourcePolicy(
      new PolicyStatement({
        principals: [new ServicePrincipal('cloudwatch.amazonaws.com')],
        actions: ['sns:Publish'],
        resources: [topic.topicArn],
        conditions: { StringEquals: { 'aws:SourceAccount': Stack.of(this).account } },
      }),
    );
    return topic;
  }
}
