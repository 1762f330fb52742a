// Buttons outlive releases in old messages, so their actions and these shapes never change.

export const FORGET_ID = 'forget';
export const KEEP_ID = 'keep';

export function gameButtonId(action: string, game: string): string {
  return `${action}:${game}`;
}

/** `slot` keeps the ids in one message distinct when two buttons lead to the same page. */
export function pageButtonId(game: string, page: number, slot: number): string {
  return `page:${game}:${page}:${slot}`;
}

export function parseButtonId(customId: string): { action: string; game: string; page: number } | null {
  const [, action, game, page = 0] = /^([a-z]+):(\d{1,20})(?::(\d{1,6}):\d)?$/.exec(customId) ?? [];
  return action && game ? { action, game, page: Number(page) } : null;
}
