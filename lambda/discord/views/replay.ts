import type { Replay } from '../../referee/ports.ts';
import { kindNamed } from '../../referee/rules.ts';
import { pageButtonId } from '../button-ids.ts';
import type { Request } from '../request.ts';
import type { ReplayPage } from '../shown-kind.ts';
import { finalEmbed } from './final.ts';
import { button, type Message, message } from './message.ts';
import { lookOf } from './names.ts';

/** One page of a finished game, drawn by the code that drew the board. Pages count from 0. */
export function replayView(
  { kinds, lines, emojis }: Pick<Request, 'kinds' | 'lines' | 'emojis'>,
  replay: Replay,
  people: (string | null)[],
  wanted: number,
): Message {
  const kind = kindNamed(kinds, replay.game);
  const look = lookOf(lines, emojis, people);
  const ending = {
    embed: () => finalEmbed(kind, look, replay),
    caption: lines.final.title,
    isHighlight: false,
  };
  const pages = [...kind.views.pages(look, replay.script), ending];
  const last = pages.length - 1;
  const at = Math.min(wanted, last);
  const highlight = pages.findIndex((page, index) => index > at && page.isHighlight);
  const links: [string, number][] = [
    ['⏮', 0],
    ['◀', Math.max(0, at - 1)],
    ['▶', Math.min(last, at + 1)],
    ['⏭', last],
    [kind.views.nextHighlight(lines), highlight < 0 ? at : highlight],
  ];
  const buttons = links.map(([label, to], slot) => ({
    ...button(label, pageButtonId(replay.id, to, slot)),
    disabled: to === at,
  }));
  const page = pages[at] as ReplayPage;
  return message({ ...page.embed(), footer: { text: `${lines.buttons.replay} · ${page.caption}` } }, buttons);
}
