// Stands in for Lambda's runtime: loads the handler in the working folder, and invokes it for each message.
import { randomUUID } from 'node:crypto';
import { pathToFileURL } from 'node:url';

const [file, name] = process.env._HANDLER.split('.');
const handler = (await import(pathToFileURL(`${file}.mjs`)))[name];

process.on('message', async ({ event, timeoutMs }) => {
  const deadline = Date.now() + timeoutMs;
  const context = { awsRequestId: randomUUID(), getRemainingTimeInMillis: () => deadline - Date.now() };
  process.send((await handler(event, context)) ?? null);
});
process.send(process.versions.node);
