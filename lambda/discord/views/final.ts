import { buttonType, REPLAY, type ReplayPage, TRANSCRIPT, type Views } from '../../door/index.ts';
import { withFingerprint } from '../../drawing/fingerprint.ts';
import {
  button,
  COLOUR,
  code,
  type Look,
  type Message,
  message,
  STYLE,
  small,
} from '../../drawing/message.ts';
import type { Lines } from '../../languages/en.ts';
import type { StoredReplay } from '../../referee/records.ts';
import { seriesLines } from './series.ts';

export const REMATCH = buttonType('rematch');
/** `slot` keeps the ids in one message distinct when two buttons lead to the same page. */
export const PAGE = buttonType('page', 'page', 'slot');

/** What a game is drawn with. `look` has the game's own lines, and `lines` are those that belong to no game. */
export interface Stage<State = unknown, Script = unknown, Own = unknown> {
  views: Views<State, Script, Own>;
  look: Look<Own>;
  lines: Lines;
}

/** The only frame that shows the seed. */
export function finalView({ views, look, lines }: Stage, replay: StoredReplay): Message {
  const own = views.final(look, replay);
  if (!('rows' in own)) return own;
  const { id, seed } = replay;
  const { final, buttons } = lines;
  const series = seriesLines({ ...look, lines }, replay);
  const description = [...own.rows, ...series, small(`${final.seed} ${code(seed)}`)].join('\n');
  const view = message({ title: final.title, description, color: COLOUR.gold }, [
    button(buttons.rematch, REMATCH.id(id), STYLE.primary),
    button(buttons.replay, REPLAY.id(id)),
    button(buttons.transcript, TRANSCRIPT.id(id)),
    ...(own.buttons ?? []),
  ]);
  return withFingerprint(lines, seed, view);
}

/** One page of a finished game, drawn by the code that drew the board. Pages count from 0. */
export function replayView(staged: Stage, replay: StoredReplay, wanted: number): Message {
  const { views, look, lines } = staged;
  const ending = {
    embed: () => finalView(staged, replay).embeds[0] ?? {},
    caption: lines.final.title,
    isHighlight: false,
  };
  const pages = [...views.pages(look, replay.script), ending];
  const last = pages.length - 1;
  const at = Math.min(wanted, last);
  const highlight = pages.findIndex((page, index) => index > at && page.isHighlight);
  const links: [string, number][] = [
    ['⏮', 0],
    ['◀', Math.max(0, at - 1)],
    ['▶', Math.min(last, at + 1)],
    ['⏭', last],
    [views.nextHighlight(look.lines), highlight < 0 ? at : highlight],
  ];
  const buttons = links.map(([label, page], slot) => ({
    ...button(label, PAGE.id(replay.id, { page, slot })),
    disabled: page === at,
  }));
  const page = pages[at] as ReplayPage;
  return message({ ...page.embed(), footer: { text: `${lines.buttons.replay} · ${page.caption}` } }, buttons);
}
