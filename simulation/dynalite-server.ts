import dynalite from 'dynalite';
import { type DynamoDatabase, openEndpoint } from '../home/storage/open-dynamo.ts';
import { closeServer, listen } from '../machine/http.ts';

/** An empty table in memory, which speaks DynamoDB's protocol on a loopback port. */
export async function serveDynalite(): Promise<DynamoDatabase & { endpoint: string }> {
  const server = dynalite({ createTableMs: 0 });
  const endpoint = await listen(server, 0);
  const database = await openEndpoint(endpoint);
  return { ...database, endpoint, close: () => database.close().then(() => closeServer(server)) };
}
