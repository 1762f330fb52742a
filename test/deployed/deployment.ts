import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { CreateTableCommand, DynamoDBClient, UpdateTimeToLiveCommand } from '@aws-sdk/client-dynamodb';
import {
  CreateQueueCommand,
  DeleteMessageCommand,
  ReceiveMessageCommand,
  SQSClient,
} from '@aws-sdk/client-sqs';
import { REGION } from '../../simulation/moto.ts';
import { runScript } from '../support/run-script.ts';
import { hostFunction, queueArn, tableArn } from './function-host.ts';

const ACCOUNT = { 'AWS::Partition': 'aws', 'AWS::Region': REGION, 'AWS::AccountId': '123456789012' };

/** Runs bin/app.ts, then does with its output what CloudFormation and Lambda would. */
export async function deployToMoto(moto, folder, settings) {
  const synth = await runScript('app.ts', [], folder, { ...settings, CDK_OUTDIR: folder });
  if (synth.code !== 0) throw new Error(`the synth failed: ${synth.stderr}`);
  const [data, bot] = ['Data', 'Bot'].map((stack) =>
    JSON.parse(readFileSync(join(folder, `Snapwar-prod-${stack}.template.json`), 'utf8')),
  );
  const resources = { ...data.Resources, ...bot.Resources };
  const isA = (id, type) => resources[id]?.Type === `AWS::${type}`;
  const idsOf = (type) => Object.keys(resources).filter((id) => isA(id, type));

  /** Every resource is named after its logical id. */
  function resolve(value) {
    if (typeof value !== 'object') return value;
    if (Array.isArray(value)) return value.map(resolve);
    const { Ref, 'Fn::GetAtt': [owner] = [], 'Fn::Join': joined, 'Fn::ImportValue': imported } = value;
    if (Ref in ACCOUNT) return ACCOUNT[Ref];
    if (Ref) return isA(Ref, 'SQS::Queue') ? `${moto.url}/123456789012/${Ref}` : Ref;
    if (isA(owner, 'SQS::Queue')) return queueArn(owner);
    if (owner) return isA(owner, 'DynamoDB::Table') ? tableArn(owner) : owner;
    if (joined) return resolve(joined[1]).join(joined[0]);
    if (imported)
      return resolve(Object.values(data.Outputs).find(({ Export }) => Export?.Name === imported).Value);
    return Object.fromEntries(Object.entries(value).map(([key, field]) => [key, resolve(field)]));
  }
  const all = (type) => idsOf(type).map((id) => ({ id, ...resolve(resources[id].Properties) }));

  await createTable(new DynamoDBClient(moto.clientConfig), all('DynamoDB::Table')[0]);
  const sqs = new SQSClient(moto.clientConfig);
  for (const queue of all('SQS::Queue')) await createQueue(sqs, queue);

  async function start(functionId) {
    const lambda = all('Lambda::Function').find(({ id }) => id === functionId);
    const assetFolder = join(folder, `asset.${lambda.Code.S3Key.replace('.zip', '')}`);
    const allowed = all('IAM::Policy')
      .filter(({ Roles }) => Roles.includes(lambda.Role))
      .flatMap(({ PolicyDocument }) => PolicyDocument.Statement)
      .flatMap(({ Action, Resource }) =>
        [Action].flat().flatMap((action) => [Resource].flat().map((resource) => `${action} ${resource}`)),
      );
    const host = await hostFunction(lambda, assetFolder, moto.url, (_, event) =>
      started.push(poster.invoke(event)),
    );
    return { ...host, allowed, runtime: lambda.Runtime };
  }
  const [{ FunctionName, EventSourceArn }] = all('Lambda::EventSourceMapping');
  const interactions = await start(all('Lambda::Url')[0].TargetFunctionArn);
  const dealer = await start(FunctionName);
  const [sweep] = all('Events::Rule').flatMap(({ Targets }) => Targets);
  const poster = sweep && (await start(sweep.Arn));
  const started = [];
  const queueUrl = resolve({ Ref: EventSourceArn.split(':').at(-1) });

  return {
    interactions,
    dealer,
    poster,
    all,
    /** Does what EventBridge does each minute. */
    sweep: () => poster.invoke(JSON.parse(sweep.Input)),
    /** Waits for the invocations that the functions have started. */
    settle: () => Promise.all(started),
    /** Passes the queue's next tick to the dealer. Returns whether one came within `waitSeconds`. */
    async pollOnce(waitSeconds) {
      const receive = new ReceiveMessageCommand({ QueueUrl: queueUrl, WaitTimeSeconds: waitSeconds });
      const [message] = (await sqs.send(receive)).Messages ?? [];
      if (!message) return false;
      const { MessageId: messageId, Body: body, ReceiptHandle } = message;
      const { batchItemFailures } = await dealer.invoke({
        Records: [{ messageId, body, eventSource: 'aws:sqs' }],
      });
      if (batchItemFailures.length > 0) throw new Error(`a tick failed:\n${dealer.logs.join('\n')}`);
      await sqs.send(new DeleteMessageCommand({ QueueUrl: queueUrl, ReceiptHandle }));
      return true;
    },
  };
}

async function createTable(dynamo, { id: TableName, TimeToLiveSpecification, ...table }) {
  const { KeySchema, AttributeDefinitions, GlobalSecondaryIndexes, BillingMode } = table;
  await dynamo.send(
    new CreateTableCommand({
      TableName,
      KeySchema,
      AttributeDefinitions,
      GlobalSecondaryIndexes,
      BillingMode,
    }),
  );
  await dynamo.send(new UpdateTimeToLiveCommand({ TableName, TimeToLiveSpecification }));
}

async function createQueue(sqs, { id, Tags, ...properties }) {
  const attributes = Object.entries(properties).map(([name, value]) => [name, JSON.stringify(value)]);
  await sqs.send(new CreateQueueCommand({ QueueName: id, Attributes: Object.fromEntries(attributes) }));
}

export function functionUrlEvent({ headers, body }) {
  const requestContext = { http: { method: 'POST', path: '/' } };
  return { version: '2.0', rawPath: '/', headers, body, isBase64Encoded: false, requestContext };
}
