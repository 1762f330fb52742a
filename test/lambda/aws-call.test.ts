import { DynamoDBClient } from '@aws-sdk/client-dynamodb';
import { SendMessageCommand, SQSClient } from '@aws-sdk/client-sqs';
import { expect, onTestFinished, test, vi } from 'vitest';
import { awsCaller, urlOf } from '../../lambda/aws-call.ts';
import { awsWorld } from '../../lambda/aws-world.ts';
import { dynamoTable } from '../../lambda/store/dynamo.ts';
import { throughSdk } from '../../lambda/store/dynamo-sdk.ts';
import { serveRequests } from '../../standin/server.ts';

const credentials = { accessKeyId: 'id', secretAccessKey: 'secret', sessionToken: 'session/+=' };
const KEY = { pk: 'game#1', sk: 'game' };
const TICK = { QueueUrl: 'https://sqs.invalid/1/ticks', MessageBody: '{"game":"1"}', DelaySeconds: 3 };

/** Records each request, and answers the first ones with `replies`. */
async function openAws(...replies) {
  const received = [];
  const { url, close } = await serveRequests(async (request) => {
    received.push({
      url: request.url,
      headers: Object.fromEntries(request.headers),
      body: await request.text(),
    });
    return replies.shift() ?? Response.json({});
  }, 0);
  onTestFinished(close);
  return { received, place: { region: 'eu-west-1', urlSuffix: 'invalid', endpoint: url, credentials } };
}

function meaningOf({ url, headers, body }) {
  const named = ['content-type', 'x-amz-target', 'x-amz-security-token'].map((name) => headers[name]);
  return [url, ...named, JSON.parse(body)];
}

/** What AWS's own signer makes of the headers that a request says are signed. */
async function authorizationBy(client, { headers, body }) {
  const names = /SignedHeaders=([^,]+)/.exec(headers.authorization)[1].split(';');
  const signingDate = new Date(headers['x-amz-date'].replace(/(....)(..)(..T..)(..)/, '$1-$2-$3:$4:'));
  const request = {
    method: 'POST',
    path: '/',
    body,
    headers: Object.fromEntries(names.map((name) => [name, headers[name]])),
  };
  const signer = await client.config.signer();
  const signed = await signer.sign(request, {
    signingDate,
    unsignableHeaders: new Set(['x-amz-content-sha256']),
  });
  return signed.headers.authorization;
}

test.each([
  ['get', [KEY]],
  ['put', [{ ...KEY, name: 'Zoë 🃏', state: Buffer.from([0, 255]), board: 2n ** 62n }, ['pk', 'absent']]],
  ['update', [KEY, { set: { state: Uint8Array.of(1) }, append: [['presses', '7'], 5] }, ['rev', '=', 1]]],
  ['query', ['game#1', 'press#']],
  ['rank', ['wins', '9', 10]],
])('%s sends what the SDK sends, under the signature that the SDK would give it', async (method, args) => {
  const { received, place } = await openAws();
  const client = new DynamoDBClient({ ...place, defaultsMode: 'legacy' });
  for (const call of [awsCaller('dynamodb', place), throughSdk(client)])
    await dynamoTable(call, 'table')[method](...args);
  const [ours, theirs] = received;
  expect(meaningOf(ours)).toEqual(meaningOf(theirs));
  expect(ours.headers.authorization).toBe(await authorizationBy(client, ours));
});

test('so does a tick', async () => {
  const { received, place } = await openAws();
  const client = new SQSClient({
    ...place,
    defaultsMode: 'legacy',
    md5: false,
    useQueueUrlAsEndpoint: false,
  });
  await awsCaller('sqs', place)('SendMessage', TICK);
  await client.send(new SendMessageCommand(TICK));
  const [ours, theirs] = received;
  expect(meaningOf(ours)).toEqual(meaningOf(theirs));
  expect(ours.headers.authorization).toBe(await authorizationBy(client, ours));
});

test.each([
  ['us-east-1', 'amazonaws.com'],
  ['ap-southeast-2', 'amazonaws.com'],
  ['us-gov-west-1', 'amazonaws.com'],
  ['cn-north-1', 'amazonaws.com.cn'],
])('in %s, each service is where the SDK would look for it', (region, urlSuffix) => {
  for (const [service, Client] of [
    ['dynamodb', DynamoDBClient],
    ['sqs', SQSClient],
  ]) {
    const { url } = new Client({ region, credentials, defaultsMode: 'legacy' }).config.endpointProvider({
      Region: region,
    });
    expect(urlOf(service, { region, urlSuffix }).href).toBe(url.href);
  }
});

test.each([
  [
    '{"__type":"com.amazonaws.dynamodb.v20120810#ThrottlingException","message":"slow"}',
    'ThrottlingException: slow',
  ],
  ['{"__type":"com.amazon.coral.service#AccessDeniedException","Message":"no"}', 'AccessDeniedException: no'],
  ['<html>', 'UnknownError: status 400'],
])('the refusal %s is thrown as %s', async (body, said) => {
  const { place } = await openAws(new Response(body, { status: 400 }));
  expect(await awsCaller('dynamodb', place)('GetItem', {}).catch(String)).toBe(said);
});

test("a function signs with its role's credentials, tries a tick twice, and stops at its deadline", async () => {
  const down = () => new Response('{}', { status: 500 });
  const { received, place } = await openAws(down(), Response.json({}), down(), down());
  onTestFinished(() => void vi.unstubAllEnvs());
  const settings = {
    TABLE_NAME: 'table',
    SERVICE_NAME: 'test',
    URL_SUFFIX: 'invalid',
    QUEUE_URL: TICK.QueueUrl,
  };
  const role = { AWS_ACCESS_KEY_ID: 'role', AWS_SECRET_ACCESS_KEY: 'secret', AWS_SESSION_TOKEN: 'session' };
  const aws = { AWS_REGION: place.region, AWS_ENDPOINT_URL: place.endpoint };
  for (const [name, value] of Object.entries({ ...settings, ...role, ...aws })) vi.stubEnv(name, value);
  const send = (signal = new AbortController().signal) => awsWorld().sendMessage(TICK.MessageBody, 3, signal);

  await send();
  await expect(send()).rejects.toThrow('status 500');
  await expect(send(AbortSignal.abort(new Error('too late')))).rejects.toThrow('too late');
  expect(received.map(({ body }) => JSON.parse(body))).toEqual(Array(4).fill(TICK));
  expect(received[0].headers).toMatchObject({
    authorization: expect.stringContaining('Credential=role/'),
    'x-amz-security-token': 'session',
  });
});
