import type { DiscordApi } from './discord/api.ts';
import { discordBoard } from './discord/board.ts';
import type { CardEmojis } from './discord/card-emojis.ts';
import type { Clock } from './referee/clock.ts';
import type { Monitor, Services } from './referee/ports.ts';
import { type Database, dynamo } from './store/dynamo.ts';
import { gameStore } from './store/game-store.ts';
import { recordStore } from './store/record-store.ts';
import { type SendMessage, tickQueue } from './store/tick-queue.ts';

/** The outside world: AWS and Discord when deployed, and their stand-ins on a laptop. */
export interface World {
  database: Database;
  sendMessage: SendMessage;
  api: DiscordApi;
  emojis: CardEmojis;
  clock: Clock;
  monitor: Monitor;
}

export function servicesIn({ database, sendMessage, api, emojis, clock, monitor }: World): Services {
  return {
    clock,
    monitor,
    connect(deadline) {
      const db = dynamo(database, clock, deadline);
      return {
        games: gameStore(db),
        records: recordStore(db, clock),
        ticks: tickQueue(sendMessage, clock, deadline),
        board: discordBoard(api, emojis, { clock, monitor }, deadline),
        clock,
        monitor,
      };
    },
  };
}
