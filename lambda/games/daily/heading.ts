// What every public message about the daily has. It is apart from the views, which load only on use.
import { DAY_MS } from '../../../core/games/daily.ts';
import { type Button, button, STYLE } from '../../door/index.ts';
import type { DailyLines } from './lines/en.ts';
import { NO_GAME, TODAY } from './state.ts';

export function playButton({ buttons }: DailyLines): Button {
  return button(buttons.play, TODAY.id(NO_GAME), STYLE.success);
}

/** The date is UTC's for everyone, so it is plain text. */
export function titleOf({ daily }: DailyLines, day: number): string {
  return `${daily.title} · ${new Date(day * DAY_MS).toISOString().slice(0, 10)}`;
}
