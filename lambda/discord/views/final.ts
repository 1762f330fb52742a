import { FINGERPRINT_DIGITS, fingerprint } from '../../../core/cards/random.ts';
import type { Standing } from '../../../core/games/standings.ts';
import type { ReplayPage, Views } from '../../door/index.ts';
import {
  type Button,
  button,
  COLOUR,
  code,
  column,
  type Look,
  type Message,
  message,
  small,
} from '../../drawing/message.ts';
import { fitLine, fitName } from '../../drawing/names.ts';
import type { Lines } from '../../languages/en.ts';
import type { Replay } from '../../referee/ports.ts';
import { buttonType } from '../buttons.ts';
import { STYLE } from '../constants.ts';
import { seriesLines } from './series.ts';

export const REMATCH = buttonType('rematch');
export const REPLAY = buttonType('replay');
export const TRANSCRIPT = buttonType('transcript');
/** `slot` keeps the ids in one message distinct when two buttons lead to the same page. */
export const PAGE = buttonType('page', 'page', 'slot');

/** Adds what a game's first frame says: the fingerprint of its seed, and a hint for those who see no embeds. */
export function firstFrame({ lines }: Look, seed: string, view: Message): Message {
  return { ...withFingerprint(lines, seed, view), content: small(lines.notices.previews) };
}

/** The only frame that shows the seed. */
export function finalFrame(look: Look, replay: Replay, text: string[], more: Button[] = []): Message {
  const [{ lines }, { id, seed }] = [look, replay];
  const { final, buttons } = lines;
  const description = [...text, ...seriesLines(look, replay), small(`${final.seed} ${code(seed)}`)].join(
    '\n',
  );
  const view = message({ title: final.title, description, color: COLOUR.gold }, [
    button(buttons.rematch, REMATCH.id(id), STYLE.primary),
    button(buttons.replay, REPLAY.id(id)),
    button(buttons.transcript, TRANSCRIPT.id(id)),
    ...more,
  ]);
  return withFingerprint(lines, seed, view);
}

/** One page of a finished game, drawn by the code that drew the board. Pages count from 0. */
export function replayView(
  views: Views<unknown, unknown, Lines>,
  look: Look,
  replay: Replay,
  wanted: number,
): Message {
  const { lines } = look;
  const ending = {
    embed: () => views.final(look, replay).embeds[0] ?? {},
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
    [views.nextHighlight(lines), highlight < 0 ? at : highlight],
  ];
  const buttons = links.map(([label, page], slot) => ({
    ...button(label, PAGE.id(replay.id, { page, slot })),
    disabled: page === at,
  }));
  const page = pages[at] as ReplayPage;
  return message({ ...page.embed(), footer: { text: `${lines.buttons.replay} · ${page.caption}` } }, buttons);
}

export function verdictLine(
  { lines: { final }, names }: Look,
  winners: number[],
  wasStopped = false,
): string {
  const [winner = 0] = winners;
  const verdict = final[wasStopped ? 'ahead' : 'wins'](fitName(names[winner] ?? ''));
  return `${wasStopped ? '🛑' : '🏆'} **${winners.length === 1 ? verdict : final.tie}**`;
}

export function standingRows(
  { names }: Look,
  standings: Standing[],
  show: (points: number) => string,
): string[] {
  const digits = String(standings.at(-1)?.place ?? '').length;
  return standings.map(({ seat, place, points }) =>
    fitLine(names[seat] ?? '', (name) => `${column(place, digits)} **${name}** · ${show(points)}`),
  );
}

export function fingerprintFooter({ final }: Lines, seed: string): { text: string } {
  return { text: `${final.fingerprint} ${fingerprint(seed).slice(0, FINGERPRINT_DIGITS)}` };
}

function withFingerprint(lines: Lines, seed: string, view: Message): Message {
  const footer = fingerprintFooter(lines, seed);
  return { ...view, embeds: view.embeds.map((embed) => ({ ...embed, footer })) };
}
