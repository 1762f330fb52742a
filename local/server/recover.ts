import { paginateScan } from '@aws-sdk/client-dynamodb';
import { type Ports, skipUnreadable } from '../../lambda/referee/ports.ts';
import { unfinishedGameId } from '../../lambda/store/game-store.ts';
import type { LocalDatabase } from './database.ts';

const FIRST_TICK_MS = 1000;

/** Queues a tick for each game that was in play. SQS would have kept them. */
export async function recover({ client, tableName: TableName }: LocalDatabase, ports: Ports): Promise<void> {
  const scan = { TableName, ProjectionExpression: 'pk, sk, finished', ConsistentRead: true };
  for await (const { Items = [] } of paginateScan({ client }, scan)) {
    for (const item of Items) {
      const id = unfinishedGameId(item);
      const game = id && (await ports.games.load(id).catch(skipUnreadable));
      if (game && !game.schedule.asleep)
        await ports.ticks.queue({ game: game.id, claim: game.schedule.claim }, FIRST_TICK_MS);
    }
  }
}
