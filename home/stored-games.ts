import { resumeWatch } from '../lambda/referee/claims.ts';
import { type LiveGame, takesTurns } from '../lambda/referee/game.ts';
import { blankForgotten, renewLists } from '../lambda/referee/game-lists.ts';
import { queueNotices } from '../lambda/referee/notices.ts';
import { type Ports, skipUnreadable } from '../lambda/referee/ports.ts';
import { unfinishedGameId } from '../lambda/store/game-store.ts';
import type { Store } from './storage/store.ts';

const FIRST_TICK_MS = 1000;

/** Queues the ticks that each game was waiting for. SQS would have kept them. */
export async function recover(database: Store, ports: Ports): Promise<void> {
  for await (const game of unfinishedGames(database, ports)) {
    const { id, dealer, claim, listedUntil } = game;
    if (dealer.phase !== 'asleep') await ports.ticks.queue({ game: id, claim }, FIRST_TICK_MS);
    if (!takesTurns(game)) continue;
    await queueNotices(ports, game);
    await resumeWatch(ports, game);
    // A game from before format 4 is on no list, and would expire a week after it began.
    await renewLists(ports, game);
    if (game.listedUntil !== listedUntil) await ports.games.save(game, 'keep');
  }
}

/** `/snap forget` cannot find a paused game, which would keep the name for a week. */
export async function forgetInSleepingGames(database: Store, ports: Ports): Promise<void> {
  for await (const game of unfinishedGames(database, ports)) {
    if (game.dealer.phase !== 'asleep' || !(await blankForgotten(ports, game))) continue;
    while (!(await ports.presses.blankNames(game.id)));
    await ports.games.save(game, 'keep');
  }
}

async function* unfinishedGames(database: Store, { games }: Ports): AsyncGenerator<LiveGame> {
  for await (const items of database.scan({ prefix: 'game#' })) {
    for (const item of items) {
      const id = unfinishedGameId(item);
      const game = id && (await games.load(id).catch(skipUnreadable));
      if (game) yield game;
    }
  }
}
