import { DeleteItemCommand, paginateScan } from '@aws-sdk/client-dynamodb';
import { type Ports, skipUnreadable } from '../../lambda/referee/ports.ts';
import { unfinishedGameId } from '../../lambda/store/game-store.ts';
import type { LocalDatabase } from './database.ts';

const FIRST_TICK_MS = 1000;

/** Does at start-up what a laptop lacks: SQS would have kept the ticks, and DynamoDB removed expired items. */
export async function recover({ client, tableName: TableName }: LocalDatabase, ports: Ports): Promise<void> {
  const scan = { TableName, ProjectionExpression: 'pk, sk, finished, expires', ConsistentRead: true };
  for await (const { Items = [] } of paginateScan({ client }, scan)) {
    for (const item of Items) {
      const { pk, sk, expires } = item;
      if (pk && sk && Number(expires?.N) * 1000 <= ports.clock.now()) {
        await client.send(new DeleteItemCommand({ TableName, Key: { pk, sk } }));
        continue;
      }
      const id = unfinishedGameId(item);
      const game = id && (await ports.games.load(id).catch(skipUnreadable));
      if (game && !game.schedule.asleep)
        await ports.ticks.queue({ game: game.id, claim: game.schedule.claim }, FIRST_TICK_MS);
    }
  }
}
