import type { APIEmbed } from 'discord.js';
import type { Replay } from '../../referee/ports.ts';
import { roundsOf } from '../../referee/replays.ts';
import { battlesOf } from '../../referee/war-frames.ts';
import { pageButtonId } from '../button-ids.ts';
import { battleEmbed } from './battles.ts';
import { button, type Look, type Message, message } from './message.ts';
import { seatNames } from './names.ts';
import { resultEmbed } from './round.ts';

interface Page {
  embed(): APIEmbed;
  caption: string;
  /** A snap or a war, which the last button jumps to. */
  isHighlight: boolean;
}

/** One round or battle of a finished game, drawn by the code that drew the board. Pages count from 0. */
export function replayView(
  style: Omit<Look, 'names'>,
  replay: Replay,
  people: (string | null)[],
  wanted: number,
): Message {
  const { lines, emojis } = style;
  const names = seatNames(people, replay, lines);
  const pages = pagesOf({ lines, emojis, names }, replay);
  const last = pages.length - 1;
  const at = Math.min(wanted, last);
  const highlight = pages.findIndex((page, index) => index > at && page.isHighlight);
  const links: [string, number][] = [
    ['⏮', 0],
    ['◀', Math.max(0, at - 1)],
    ['▶', Math.min(last, at + 1)],
    ['⏭', last],
    [replay.game === 'snap' ? lines.buttons.nextSnap : lines.buttons.nextWar, highlight < 0 ? at : highlight],
  ];
  const buttons = links.map(([label, to], slot) => ({
    ...button(label, pageButtonId(replay.id, to, slot)),
    disabled: to === at,
  }));
  const page = pages[at] as Page;
  return message({ ...page.embed(), footer: { text: `${lines.buttons.replay} · ${page.caption}` } }, buttons);
}

function pagesOf(look: Look, replay: Replay): Page[] {
  if (replay.game === 'snap') {
    return roundsOf(replay).map((round) => ({
      embed: () => resultEmbed(look, replay.options, round),
      caption: look.lines.round.title(round.flip.round, replay.played),
      isHighlight: round.outcomes[0]?.type === 'snap',
    }));
  }
  return battlesOf(replay.seed).map((battle, _, all) => ({
    embed: () => battleEmbed(look, battle),
    caption: `${look.lines.battle.title(battle.battle)}/${all.length}`,
    isHighlight: battle.wars.length > 0,
  }));
}
