import type { PostStore } from './store.ts';

/** A post that an admin is waiting for, and the way to redraw their private reply. */
export interface FirstPost {
  server: string;
  application: string;
  /** The interaction's, and not the bot's. */
  token: string;
  locale: string;
}

/** Has the poster make a first post now, and does not wait for it. */
export type AskPoster = (first: FirstPost, deadline: AbortSignal) => Promise<void>;

/** What an answer can do about scheduled posts. It never has the bot's token. */
export interface Posts {
  store: PostStore;
  askPoster(first: FirstPost): Promise<void>;
}
