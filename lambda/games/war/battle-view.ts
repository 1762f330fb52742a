import type { APIEmbed } from 'discord.js';
import { type Battle, isTie, type Pair } from '../../../core/games/war.ts';
import { BLANK, COLOUR, fitLine, type Look, small } from '../../door/index.ts';
import { showdown } from '../../kit/drawing/showdown.ts';
import type { WarLines } from './lines/en.ts';

const CHART_COLUMNS = 22;
/** On each side of the line. A row has two steps. */
const CHART_ROWS = 2;
const EVEN_SHARE = 26;
const FENCE = '```';

/** The lead after each battle so far, and one battle of them. Its height never changes, so the button stays put. */
export function battleEmbed(look: Look<WarLines>, fought: Battle[], told: Battle): APIEmbed {
  const { lines } = look;
  const last = fought.at(-1) as Battle;
  const isLast = last.winner === null || countsAfter(last).includes(0);
  const kind = isLast
    ? 'lastTitle'
    : told.battle === last.battle && told.wars.length > 0
      ? 'warTitle'
      : 'title';
  return {
    title: lines.battle[kind](last.battle),
    description: [...leadChart(look, fought), small(caption(look, told, last)), ...story(look, told)].join(
      '\n',
    ),
    color: kind === 'title' ? COLOUR.table : COLOUR.gold,
  };
}

/** Time runs to the right, and the lead grows from the line towards the name of whoever has it. */
export function leadChart({ lines, names }: Look<WarLines>, fought: Battle[]): string[] {
  const steps = Array.from({ length: CHART_COLUMNS }, (_, column) => {
    const battle = fought[Math.ceil(((column + 1) * fought.length) / CHART_COLUMNS) - 1] as Battle;
    const lead = countsAfter(battle)[0] - EVEN_SHARE;
    return Math.sign(lead) * Math.ceil((Math.abs(lead) * 2 * CHART_ROWS) / EVEN_SHARE);
  });
  // The edge keeps Discord from trimming a row that is empty.
  const side = (sign: number, cells: string): string[] =>
    Array.from({ length: CHART_ROWS }, (_, row) =>
      `│${steps.map((step) => cells[Math.max(0, Math.min(2, sign * step - 2 * row))]).join('')}`.trimEnd(),
    );
  const rows = [...side(1, ' ▄█').reverse(), `├${'─'.repeat(CHART_COLUMNS)}`, ...side(-1, ' ▀█')];
  const [first = '', second = ''] = countsAfter(fought.at(-1) as Battle).map((held, seat) =>
    fitLine(names[seat] ?? '', (name) => `**${name}** · ${lines.cards(held)}`),
  );
  return [first, FENCE, ...rows, FENCE, second];
}

function story({ lines, names, emojis }: Look<WarLines>, battle: Battle): string[] {
  const { winner, taken } = battle;
  const row = showdown(emojis, battle);
  if (winner === null) return [row, lines.final.tie];
  return [row, fitLine(names[winner] ?? '', (name) => lines.battle.takes(`**${name}**`, taken))];
}

/** Which battle is told, or why a tie was lost. */
function caption(
  { lines, names }: Look<WarLines>,
  { battle, cards, wars, winner }: Battle,
  last: Battle,
): string {
  if (winner !== null && isTie(wars.at(-1) ?? cards))
    return fitLine(names[1 - winner] ?? '', lines.battle.noCardLeft);
  return battle === last.battle ? BLANK : lines.battle.biggest(battle);
}

function countsAfter({ counts: [first, second], winner, taken }: Battle): Pair<number> {
  const gain = winner === 0 ? taken : -taken;
  return [first + gain, second - gain];
}
