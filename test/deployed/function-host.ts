import { fork } from 'node:child_process';
import { once } from 'node:events';
import { createInterface } from 'node:readline';
import { CREDENTIALS, installed, REGION } from '../../simulation/moto.ts';
import { serveRequests } from '../../standin/server.ts';

export const tableArn = (name) => `arn:aws:dynamodb:${REGION}:123456789012:table/${name}`;
export const queueArn = (name) => `arn:aws:sqs:${REGION}:123456789012:${name}`;

/** Runs one function of the template from its asset, and records what it logs and what it asks of AWS. */
export async function hostFunction({ Handler, Timeout, Environment }, assetFolder, motoUrl, invokeLater) {
  const calls = new Set();
  const logs = [];
  const proxy = await serveRequests(async (request) => {
    const body = await request.text();
    const [, invoked] = /\/functions\/([^/]+)\/invocations$/.exec(request.url) ?? [];
    if (invoked && request.headers.get('x-amz-invocation-type') === 'Event') {
      // moto would need Docker to run a function.
      calls.add(`lambda:InvokeFunction ${invoked}`);
      invokeLater(invoked, JSON.parse(body));
      return new Response(null, { status: 202 });
    }
    const headers = pick(request.headers, ['authorization', 'content-type', 'x-amz-target']);
    calls.add(permissionFor(headers, JSON.parse(body)));
    const answer = await fetch(motoUrl, { method: 'POST', headers, body });
    return new Response(answer.body, {
      status: answer.status,
      headers: pick(answer.headers, ['content-type']),
    });
  }, 0);

  const runtime = fork(new URL('lambda-runtime.mjs', import.meta.url), {
    execPath: installed('node'),
    execArgv: [],
    cwd: assetFolder,
    silent: true,
    env: {
      ...Environment.Variables,
      ...CREDENTIALS,
      AWS_ENDPOINT_URL: proxy.url,
      AWS_EC2_METADATA_DISABLED: 'true',
      _HANDLER: Handler,
    },
  });
  for (const input of [runtime.stdout, runtime.stderr]) {
    createInterface({ input }).on('line', (line) => logs.push(line));
  }
  const closed = once(runtime, 'close');
  const nextMessage = (timeoutMs) =>
    once(runtime, 'message', { signal: AbortSignal.timeout(timeoutMs) }).then(
      ([message]) => message,
      () => Promise.reject(new Error(`the function crashed or timed out:\n${logs.join('\n')}`)),
    );

  return {
    calls,
    logs,
    nodeVersion: await nextMessage(30_000),
    /** One invocation at a time, as in one of Lambda's environments. */
    invoke(event) {
      runtime.send({ event, timeoutMs: Timeout * 1000 });
      return nextMessage(Timeout * 1000);
    },
    async close() {
      runtime.kill();
      await Promise.all([closed, proxy.close()]);
    },
  };
}

/** The action and the resource that IAM would check. */
function permissionFor(headers, { TableName, IndexName, QueueUrl, Name }) {
  const service = /\/(\w+)\/aws4_request/.exec(headers.authorization)[1];
  const table = tableArn(IndexName ? `${TableName}/index/${IndexName}` : TableName);
  const queue = QueueUrl && queueArn(QueueUrl.split('/').at(-1));
  const resource = Name ? `arn:aws:ssm:${REGION}:123456789012:parameter${Name}` : (queue ?? table);
  return `${service}:${headers['x-amz-target'].split('.')[1]} ${resource}`;
}

function pick(headers, names) {
  return Object.fromEntries(names.map((name) => [name, headers.get(name)]));
}
