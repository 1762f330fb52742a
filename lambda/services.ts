import type { DiscordApi } from './discord/api.ts';
import { discordBoard } from './discord/board.ts';
import type { GameKind } from './door/index.ts';
import type { CardEmojis } from './drawing/card-emojis.ts';
import { GAMES } from './games/list.ts';
import type { AskPoster, Posts } from './posts/port.ts';
import { postStore } from './posts/store.ts';
import type { Clock } from './referee/clock.ts';
import type { Monitor, Services } from './referee/ports.ts';
import { gameStore } from './store/game-store.ts';
import { listStore } from './store/list-store.ts';
import { pressStore } from './store/press-store.ts';
import { recordStore } from './store/record-store.ts';
import { type Database, tryingTwice } from './store/table.ts';
import { type SendMessage, tickQueue } from './store/tick-queue.ts';

/** The outside world: AWS and Discord when deployed, and their stand-ins on a laptop. */
export interface Outside {
  database: Database;
  sendMessage: SendMessage;
  /** Without it, there are no scheduled posts. */
  askPoster?: AskPoster;
  api: DiscordApi;
  emojis: CardEmojis;
  clock: Clock;
  monitor: Monitor;
}

export function servicesIn(
  { database, sendMessage, api, emojis, clock, monitor }: Outside,
  kinds: readonly GameKind[] = GAMES,
): Services {
  return {
    kinds,
    clock,
    monitor,
    connect(deadline) {
      const db = tryingTwice(database.within(deadline), deadline);
      return {
        games: gameStore(db, clock, kinds),
        presses: pressStore(db),
        records: recordStore(db, clock, kinds),
        lists: listStore(db, clock),
        ticks: tickQueue(sendMessage, clock, deadline),
        board: discordBoard(api, emojis, { clock, monitor }, deadline),
        clock,
        monitor,
      };
    },
  };
}

export function postsIn({ database, clock, askPoster }: Outside, deadline: AbortSignal): Posts | undefined {
  return (
    askPoster && {
      store: postStore(tryingTwice(database.within(deadline), deadline), clock),
      askPoster: (first) => askPoster(first, deadline),
    }
  );
}
