import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { CfnResource } from 'aws-cdk-lib';
import { Match, Template } from 'aws-cdk-lib/assertions';
import { Queue } from 'aws-cdk-lib/aws-sqs';
import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { stackSettingsFrom } from '../../deploy/stack-settings.ts';
import { tableDefinition } from '../../lambda/store/create-table.ts';
import { SnapwarApp } from '../../lib/snapwar-app.ts';

const DISCORD_PUBLIC_KEY = 'ab'.repeat(32);
const CARD_EMOJIS = Array(52).fill('1300000000000000001').join();
const PRIVACY_POLICY_URL = 'https://example.com/privacy';
const folder = mkdtempSync(join(tmpdir(), 'snapwar-'));
afterAll(() => rmSync(folder, { recursive: true }));

function appWith(settings) {
  const outdir = mkdtempSync(join(folder, 'cdk-'));
  return new SnapwarApp({ ...stackSettingsFrom({ DISCORD_PUBLIC_KEY, ...settings }), outdir });
}

function synthesize(settings) {
  const app = appWith(settings);
  const names = app.synth().stacks.map(({ stackName }) => stackName);
  return { names, data: Template.fromStack(app.data), bot: Template.fromStack(app.bot) };
}

const all = (template, type) =>
  Object.values(template.findResources(type)).map(({ Properties }) => Properties);

let plain: ReturnType<typeof synthesize>;
let full: typeof plain;
beforeAll(() => {
  plain = synthesize({ DISCORD_BOT_TOKEN: 'a-secret' });
  full = synthesize({
    STAGE: 'test',
    SCHEDULED_POSTS: 'true',
    AWS_REGION: 'eu-west-1',
    ALARM_EMAIL: 'ops@example.com',
    ALARM_TICKS_PER_MINUTE: '1000',
    DEALER_CONCURRENCY: '50',
    DISCORD_BOT_TOKEN: 'a-secret',
    ALLOWED_SERVERS: '900000000000000001, 900000000000000002',
    CARD_EMOJIS,
    PRIVACY_POLICY_URL,
  });
});

describe('the table', () => {
  test('keeps its logical id, since another would replace it, and outlives its stack', () => {
    expect(plain.data.findResources('AWS::DynamoDB::Table')).toMatchObject({
      TableCD117FA1: {
        DeletionPolicy: 'Retain',
        UpdateReplacePolicy: 'Retain',
        Properties: {
          TimeToLiveSpecification: { AttributeName: 'expires', Enabled: true },
          PointInTimeRecoverySpecification: { PointInTimeRecoveryEnabled: true },
          SSESpecification: { SSEEnabled: false },
        },
      },
    });
  });

  test('is the table that the embedded server creates', () => {
    const { TableName, AttributeDefinitions, ...embedded } = tableDefinition('any');
    const [deployed] = all(plain.data, 'AWS::DynamoDB::Table');
    expect(deployed).toMatchObject({ ...embedded, BillingMode: 'PAY_PER_REQUEST' });
    expect(new Set(deployed.AttributeDefinitions)).toEqual(new Set(AttributeDefinitions));
  });
});

describe('the functions', () => {
  test('run on Node 24 and arm64, with no reserved concurrency and logs that expire', () => {
    const common = { Runtime: 'nodejs24.x', Architectures: ['arm64'] };
    const functions = all(plain.bot, 'AWS::Lambda::Function');
    expect(functions).toMatchObject([
      { ...common, MemorySize: 512 },
      { ...common, MemorySize: 512, Timeout: 8, RecursiveLoop: 'Allow' },
    ]);
    expect(JSON.stringify(functions)).not.toContain('ReservedConcurrentExecutions');
    expect(all(plain.bot, 'AWS::Logs::LogGroup')).toMatchObject(Array(2).fill({ RetentionInDays: 30 }));
  });

  test('get the settings that they read, and no secret', () => {
    const common = {
      TABLE_NAME: expect.anything(),
      URL_SUFFIX: { Ref: 'AWS::URLSuffix' },
      QUEUE_URL: expect.anything(),
      SERVICE_NAME: 'snapwar-test',
      CARD_EMOJIS,
    };
    expect(all(full.bot, 'AWS::Lambda::Function').map(({ Environment }) => Environment.Variables)).toEqual([
      {
        ...common,
        DISCORD_PUBLIC_KEY,
        PRIVACY_POLICY_URL,
        ALLOWED_SERVERS: '900000000000000001,900000000000000002',
        POSTER_FUNCTION: expect.anything(),
      },
      common,
      {
        ...common,
        QUEUE_URL: undefined,
        ALLOWED_SERVERS: '900000000000000001,900000000000000002',
        TOKEN_PARAMETER: '/snapwar/test/bot-token',
      },
    ]);
    expect(JSON.stringify(full.bot.toJSON())).not.toContain('a-secret');
  });

  test('have no managed policy, no wildcard and no way to scan or delete', () => {
    expect(all(plain.bot, 'AWS::IAM::Role').map((role) => role.ManagedPolicyArns)).toEqual([
      undefined,
      undefined,
    ]);
    expect(JSON.stringify(all(plain.bot, 'AWS::IAM::Policy'))).not.toMatch(/\*|dynamodb:(Scan|Delete|Batch)/);
  });

  test('are public only through the URL of interactions', () => {
    const target = { 'Fn::GetAtt': [expect.stringMatching(/^Interactions/), 'Arn'] };
    expect(all(plain.bot, 'AWS::Lambda::Url')).toMatchObject([
      { AuthType: 'NONE', TargetFunctionArn: target },
    ]);
    expect(all(plain.bot, 'AWS::Lambda::Permission')).toMatchObject([
      { Action: 'lambda:InvokeFunctionUrl', FunctionName: target },
      { Action: 'lambda:InvokeFunction', FunctionName: target, InvokedViaFunctionUrl: true },
    ]);
  });
});

test('ticks reach the dealer one at a time, leave room for presses, and end as dead letters', () => {
  plain.bot.hasResourceProperties('AWS::Lambda::EventSourceMapping', {
    BatchSize: 1,
    MaximumBatchingWindowInSeconds: Match.absent(),
    FunctionResponseTypes: ['ReportBatchItemFailures'],
    ScalingConfig: { MaximumConcurrency: 5 },
  });
  plain.bot.hasResourceProperties('AWS::SQS::Queue', {
    VisibilityTimeout: 10,
    RedrivePolicy: { maxReceiveCount: 90 },
  });
  full.bot.hasResourceProperties('AWS::Lambda::EventSourceMapping', {
    ScalingConfig: { MaximumConcurrency: 50 },
  });
});

describe('alarms', () => {
  test('watch errors, failures, refused edits, throttles, dead letters and runaway ticks', () => {
    expect(
      all(full.bot, 'AWS::CloudWatch::Alarm').map((alarm) => [
        alarm.MetricName ?? alarm.Metrics[1].MetricStat.Metric.MetricName,
        alarm.Threshold,
      ]),
    ).toEqual([
      ['Errors', 0],
      ['Errors', 0],
      ['Failures', 0],
      ['DiscordErrors', 25],
      ['Throttles', 0],
      ['Throttles', 0],
      ['ApproximateNumberOfMessagesVisible', 0],
      ['Invocations', 5000],
      ['FailedPosts', 0],
    ]);
  });

  test('are mailed only when there is an address, through a topic that CloudWatch may publish to', () => {
    plain.bot.resourceCountIs('AWS::SNS::Topic', 0);
    full.bot.hasResourceProperties('AWS::SNS::Subscription', {
      Protocol: 'email',
      Endpoint: 'ops@example.com',
    });
    full.bot.allResourcesProperties('AWS::CloudWatch::Alarm', { AlarmActions: [Match.anyValue()] });
    expect(all(full.bot, 'AWS::SNS::TopicPolicy')[0].PolicyDocument.Statement).toContainEqual(
      expect.objectContaining({ Effect: 'Allow', Principal: { Service: 'cloudwatch.amazonaws.com' } }),
    );
  });
});

describe('scheduled posts', () => {
  const policyOf = (name) =>
    Object.entries(full.bot.findResources('AWS::IAM::Policy'))
      .find(([id]) => id.startsWith(name))[1]
      .Properties.PolicyDocument.Statement.flatMap(({ Action }) => Action);

  test('add nothing to either stack without the opt-in, and nothing to the table with it', () => {
    expect(
      JSON.stringify(plain.bot.toJSON().Resources).match(/poster|posts|ssm:|Events::|a-secret/gi),
    ).toBeNull();
    const tableOf = ({ data }) => ({ ...all(data, 'AWS::DynamoDB::Table')[0], Tags: undefined });
    expect(tableOf(full)).toEqual(tableOf(plain));
  });

  test('have a function of their own, which alone can read the token, and no template holds that', () => {
    expect(JSON.stringify(full.bot.toJSON())).not.toContain('a-secret');
    const readers = ['Interactions', 'Dealer', 'PostsPoster'].filter((name) =>
      policyOf(name).includes('ssm:GetParameter'),
    );
    expect(readers).toEqual(['PostsPoster']);
    const policies = JSON.stringify(all(full.bot, 'AWS::IAM::Policy'));
    expect(policies).toContain(':parameter/snapwar/test/bot-token"');
    expect(policies).not.toMatch(/\*|dynamodb:(Scan|Delete|Batch)/);
    expect(policyOf('PostsPoster')).not.toContain('sqs:SendMessage');
  });

  test('are swept each minute, with no retries, and have an alarm', () => {
    full.bot.hasResourceProperties('AWS::Events::Rule', {
      ScheduleExpression: 'cron(* * * * ? *)',
      Targets: [{ Arn: { 'Fn::GetAtt': [Match.stringLikeRegexp('^PostsPoster'), 'Arn'] }, Input: '{}' }],
    });
    full.bot.hasResourceProperties('AWS::Lambda::EventInvokeConfig', { MaximumRetryAttempts: 0 });
    const { Metrics, ...alarm } = all(full.bot, 'AWS::CloudWatch::Alarm').at(-1);
    expect(alarm).toMatchObject({ AlarmName: 'snapwar-test-FailedPosts', Threshold: 0 });
    expect(Metrics.flatMap(({ MetricStat }) => MetricStat?.Metric.MetricName ?? [])).toEqual([
      'FailedPosts',
      'Errors',
    ]);
  });
});

test('two stages share no name', () => {
  const namesOf = ({ names, data, bot }) => [
    ...names,
    ...all(bot, 'AWS::CloudWatch::Alarm').map((alarm) => alarm.AlarmName),
    ...all(bot, 'AWS::CloudWatch::Dashboard').map((dashboard) => JSON.stringify(dashboard.DashboardName)),
    ...Object.values(data.findOutputs('*')).flatMap((output) => output.Export?.Name ?? []),
  ];
  expect(plain.names).toEqual(['Snapwar-prod-Data', 'Snapwar-prod-Bot']);
  expect(namesOf(plain).filter((name) => !name.includes('-prod-'))).toEqual([]);
  expect(namesOf(full).filter((name) => !name.includes('-test-'))).toEqual([]);
});

test("cdk-nag and CDK's validator both stop a synth", () => {
  const app = appWith({});
  new Queue(app.bot, 'Careless');
  new CfnResource(app.bot, 'Misspelt', { type: 'AWS::Logs::LogGroup', properties: { Retension: 30 } });
  expect(() => app.synth()).toThrow(/^(?=.*AwsSolutions-SQS4)(?=.*Retension)/s);
});

test('every function can read a list, as it must to settle a month', () => {
  const policies = all(full.bot, 'AWS::IAM::Policy').map((policy) => JSON.stringify(policy));
  const usingTable = policies.filter((policy) => policy.includes('dynamodb:PutItem'));
  expect(usingTable.map((policy) => policy.includes('/index/wins'))).toEqual([true, true, true]);
});
