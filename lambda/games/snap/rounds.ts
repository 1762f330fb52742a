import { replaySnap, type SnapScript } from '../../../core/games/record.ts';
import type { Flip, Holdings, Outcome, SnapEnd } from '../../../core/games/snap-events.ts';
import type { Hearing } from '../flips.ts';

/** A round of Snap as it is shown, live or in a replay. */
export interface Round {
  flip: Flip;
  outcomes: Outcome[];
  /** The table as it stands after those outcomes. */
  after: Holdings;
  sittingOut: number[];
  /** Only the live board knows of presses that did not count. */
  unheard?: Hearing['unheard'];
}

export function playedOut(script: SnapScript): { rounds: Round[]; end: SnapEnd } {
  const rounds: Round[] = [];
  const events = [...replaySnap(script)];
  for (const event of events) {
    const last = rounds.at(-1);
    if (event.type === 'deal') continue;
    if (event.type === 'flip' || event.type === 'end') {
      if (last) last.after = event;
      if (event.type === 'end') continue;
      rounds.push({
        flip: event,
        outcomes: [],
        after: event,
        sittingOut: event.match ? [] : (last?.sittingOut ?? []),
      });
    } else if (last) {
      last.outcomes.push(event);
      const isFined = event.type === 'wrongShout' && script.options.mode === 'race';
      if (isFined) last.sittingOut = [...last.sittingOut, event.seat];
    }
  }
  return { rounds, end: events.at(-1) as SnapEnd };
}
