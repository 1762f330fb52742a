import { rmSync } from 'node:fs';
import { resolve } from 'node:path';
import { type Duration, RemovalPolicy, Stack, Stage, Validations } from 'aws-cdk-lib';
import type { ITable } from 'aws-cdk-lib/aws-dynamodb';
import { PolicyStatement, Role, ServicePrincipal } from 'aws-cdk-lib/aws-iam';
import { Architecture, Code, Function as Lambda, type RecursiveLoop, Runtime } from 'aws-cdk-lib/aws-lambda';
import { LogGroup, RetentionDays } from 'aws-cdk-lib/aws-logs';
import type { IQueue } from 'aws-cdk-lib/aws-sqs';
import { Construct } from 'constructs';
import { buildSync } from 'esbuild';
import { TABLE } from '../lambda/store/schema.ts';
import { bundleOptions, type FunctionName, MEMORY_MB } from './functions.ts';

interface BotFunctionProps {
  name: FunctionName;
  table: ITable;
  /** Without it, the function can queue no ticks. */
  ticks?: IQueue;
  timeout: Duration;
  /** Variables that are `undefined` are left out. */
  environment: Record<string, string | undefined>;
  /** Without it, Lambda stops a chain of invocations that the function itself causes. */
  recursiveLoop?: RecursiveLoop;
}

/** One handler, with its logs and a role that reaches the table and the tick queue and nothing else. */
export class BotFunction extends Construct {
  readonly lambda: Lambda;

  constructor(scope: Construct, id: string, props: BotFunctionProps) {
    super(scope, id);
    const { name, table, ticks } = props;

    const logGroup = new LogGroup(this, 'Logs', {
      retention: RetentionDays.ONE_MONTH,
      removalPolicy: RemovalPolicy.DESTROY,
    });
    // The default role may write to every log group in the account.
    const role = new Role(this, 'Role', { assumedBy: new ServicePrincipal('lambda.amazonaws.com') });
    logGroup.grantWrite(role);
    role.addToPolicy(
      new PolicyStatement({
        actions: ['dynamodb:GetItem', 'dynamodb:PutItem', 'dynamodb:UpdateItem', 'dynamodb:Query'],
        resources: [table.tableArn],
      }),
    );
    // Any function may be the first to need a month's champion, and so has to read that month's list.
    const indexes = Object.keys(TABLE.indexes).map((index) => `${table.tableArn}/index/${index}`);
    role.addToPolicy(new PolicyStatement({ actions: ['dynamodb:Query'], resources: indexes }));
    if (ticks)
      role.addToPolicy(new PolicyStatement({ actions: ['sqs:SendMessage'], resources: [ticks.queueArn] }));

    const settings = Object.entries({ QUEUE_URL: ticks?.queueUrl, ...props.environment }).flatMap(
      ([key, value]) => (value ? [[key, value]] : []),
    );
    this.lambda = new Lambda(this, 'Function', {
      description: `Snapwar's ${name} function`,
      code: this.bundle(name),
      handler: 'index.handler',
      runtime: Runtime.NODEJS_24_X,
      architecture: Architecture.ARM_64,
      memorySize: MEMORY_MB[name],
      timeout: props.timeout,
      recursiveLoop: props.recursiveLoop,
      environment: {
        TABLE_NAME: table.tableName,
        URL_SUFFIX: Stack.of(this).urlSuffix,
        ...Object.fromEntries(settings),
      },
      role,
      logGroup,
    });
    Validations.of(this.lambda).acknowledge({
      id: 'AwsSolutions-L1',
      reason: 'The runtime is pinned to the version of Node that the bundles are tested on.',
    });
  }

  private bundle(name: FunctionName): Code {
    const folder = resolve((Stage.of(this) as Stage).outdir, 'bundles', name);
    // Chunks are named by their hash, so those of an earlier synth would be shipped too.
    rmSync(folder, { recursive: true, force: true });
    buildSync(bundleOptions(name, folder));
    return Code.fromAsset(folder);
  }
}
