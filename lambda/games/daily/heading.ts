// The small parts that the daily's messages share.
import { shownMs } from '../../../core/games/daily.ts';
import { type Button, button, type Look, STYLE } from '../../door/index.ts';
import type { DailyLines } from './lines/en.ts';
import { NO_GAME, TODAY } from './state.ts';

export type Words = Pick<Look<DailyLines>, 'lines' | 'numbers'>;

export function playButton({ buttons }: DailyLines): Button {
  return button(buttons.play, TODAY.id(NO_GAME), STYLE.success);
}

/** The date is the server's for everyone, so it is plain text. */
export function titleOf({ lines, numbers }: Words, day: number): string {
  return `${lines.daily.title} · ${numbers.date(day)}`;
}

export function showTime({ numbers }: Words, ms: number): string {
  return numbers.tenths(shownMs(ms));
}

export function showPoints({ lines, numbers }: Words, points: number): string {
  return lines.monthly.points(points, numbers.whole(points));
}
