import { Duration, Stack } from 'aws-cdk-lib';
import type { ITable } from 'aws-cdk-lib/aws-dynamodb';
import { Rule, RuleTargetInput, Schedule } from 'aws-cdk-lib/aws-events';
import { LambdaFunction } from 'aws-cdk-lib/aws-events-targets';
import { PolicyStatement } from 'aws-cdk-lib/aws-iam';
import type { Function as Lambda } from 'aws-cdk-lib/aws-lambda';
import { Construct } from 'constructs';
import { SWEEP } from '../lambda/store/schema.ts';
import { BotFunction } from './bot-function.ts';

interface ScheduledPostsProps {
  table: ITable;
  /** It may ask the poster for an admin's first post, and cannot read the token. */
  interactions: Lambda;
  /** The name of the SecureString that holds the bot token. `npm run deploy` writes it. */
  tokenParameter: string;
  /** Variables that are `undefined` are left out. */
  environment: Record<string, string | undefined>;
}

/** The one function that can read the bot token, and the rule that runs it each minute. */
export class ScheduledPosts extends Construct {
  readonly poster: Lambda;

  constructor(scope: Construct, id: string, props: ScheduledPostsProps) {
    super(scope, id);
    const { table, interactions, tokenParameter, environment } = props;

    this.poster = new BotFunction(this, 'Poster', {
      name: 'poster',
      table,
      timeout: Duration.seconds(SWEEP.timeoutSeconds),
      environment: { ...environment, TOKEN_PARAMETER: tokenParameter },
    }).lambda;
    const parameter = Stack.of(this).formatArn({ service: 'ssm', resource: `parameter${tokenParameter}` });
    this.poster.addToRolePolicy(
      new PolicyStatement({ actions: ['ssm:GetParameter'], resources: [parameter] }),
    );

    // The next sweep does whatever one has left undone, so none is retried or kept waiting.
    const once = { retryAttempts: 0, maxEventAge: Duration.seconds(SWEEP.everySeconds) };
    this.poster.configureAsyncInvoke(once);
    new Rule(this, 'Sweep', {
      description: "Makes Snapwar's scheduled posts",
      schedule: Schedule.cron({ minute: '*' }),
      targets: [new LambdaFunction(this.poster, { event: RuleTargetInput.fromObject({}), ...once })],
    });

    interactions.addEnvironment('POSTER_FUNCTION', this.poster.functionName);
    interactions.addToRolePolicy(
      new PolicyStatement({ actions: ['lambda:InvokeFunction'], resources: [this.poster.functionArn] }),
    );
  }
}
