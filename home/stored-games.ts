import { seatedAt } from '../lambda/door/index.ts';
import { LINES, linesIn } from '../lambda/languages/catalogue.ts';
import type { LiveGame } from '../lambda/referee/game.ts';
import { type Ports, skipUnreadable } from '../lambda/referee/ports.ts';
import { unfinishedGameId } from '../lambda/store/game-store.ts';
import type { Store } from './storage/store.ts';

const FIRST_TICK_MS = 1000;

/** Queues a tick for each game that was in play. SQS would have kept them. */
export async function recover(database: Store, ports: Ports): Promise<void> {
  for await (const { id, dealer, claim } of unfinishedGames(database, ports))
    if (dealer.phase !== 'asleep') await ports.ticks.queue({ game: id, claim }, FIRST_TICK_MS);
}

/** `/snap forget` cannot find a paused game, which would keep the name for a week. */
export async function forgetInSleepingGames(database: Store, ports: Ports): Promise<void> {
  for await (const game of unfinishedGames(database, ports)) {
    if (game.dealer.phase !== 'asleep') continue;
    const { forgottenName } = await linesIn(LINES, game.venue.locale);
    const named = game.people.filter(({ name }) => name !== forgottenName);
    for (const person of named) {
      const forgottenAt = (await ports.records.forgottenAt(person.id).catch(skipUnreadable)) ?? 0;
      if (forgottenAt >= seatedAt(game, person)) person.name = forgottenName;
    }
    if (named.every(({ name }) => name !== forgottenName)) continue;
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
