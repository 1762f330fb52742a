import type { APIEmbed } from 'discord.js';
import type { CardCode } from '../../../core/cards/card.ts';
import { type Battle, isTie, type Pair } from '../../../core/games/war.ts';
import { BLANK, COLOUR, cardFace, code, type Look, small } from '../../discord/views/message.ts';
import { fitLine } from '../../discord/views/names.ts';

const CHART_COLUMNS = 22;
/** On each side of the middle. A row has two steps. */
const CHART_ROWS = 2;
const EVEN_SHARE = 26;
const TIE = '⚔️';

/** The lead after each battle so far, and one battle of them. Its height never changes, so the button stays put. */
export function battleEmbed(look: Look, fought: Battle[], told: Battle): APIEmbed {
  const { lines, names } = look;
  const last = fought.at(-1) as Battle;
  const counts = countsAfter(last);
  const [first, second] = counts.map((held, seat) =>
    fitLine(names[seat] ?? '', (name) => `**${name}** · ${lines.cards(held)}`),
  );
  const isLast = last.winner === null || counts.includes(0);
  const kind = isLast
    ? 'lastTitle'
    : told.battle === last.battle && told.wars.length > 0
      ? 'warTitle'
      : 'title';
  return {
    title: lines.battle[kind](last.battle),
    description: [first, ...leadChart(fought), second, '', ...story(look, told, last)].join('\n'),
    color: kind === 'title' ? COLOUR.table : COLOUR.gold,
  };
}

/** Time runs to the right, and the lead grows from the middle towards the name of whoever has it. */
function leadChart(fought: Battle[]): string[] {
  const steps = Array.from({ length: CHART_COLUMNS }, (_, column) => {
    const battle = fought[Math.ceil(((column + 1) * fought.length) / CHART_COLUMNS) - 1] as Battle;
    const lead = countsAfter(battle)[0] - EVEN_SHARE;
    return Math.sign(lead) * Math.ceil((Math.abs(lead) * 2 * CHART_ROWS) / EVEN_SHARE);
  });
  const side = (sign: number, cells: string): string[] =>
    Array.from({ length: CHART_ROWS }, (_, row) =>
      code(steps.map((step) => cells[Math.max(0, Math.min(2, sign * step - 2 * row))]).join('')),
    );
  return [...side(1, '░▄█').reverse(), ...side(-1, '░▀█')];
}

function story({ lines, names, emojis }: Look, told: Battle, last: Battle): string[] {
  const { cards, wars, winner, taken } = told;
  const deciding = wars.at(-1) ?? cards;
  const pair = ([left, right]: Pair<CardCode>): string => {
    const sign = isTie([left, right]) ? TIE : code(winner === 0 ? '>' : '<');
    return `${cardFace(emojis, left)} ${sign} ${cardFace(emojis, right)}`;
  };
  const row =
    wars.length > 0 ? `${pair(cards)} ${wars.length > 1 ? '…' : '→'} ${pair(deciding)}` : pair(cards);
  if (winner === null) return [row, lines.final.tie, small(BLANK)];
  const which = told.battle === last.battle ? BLANK : lines.battle.biggest(told.battle);
  return [
    row,
    fitLine(names[winner] ?? '', (name) => lines.battle.takes(`**${name}**`, taken)),
    small(isTie(deciding) ? fitLine(names[1 - winner] ?? '', lines.battle.noCardLeft) : which),
  ];
}

function countsAfter({ counts: [first, second], winner, taken }: Battle): Pair<number> {
  const gain = winner === 0 ? taken : -taken;
  return [first + gain, second - gain];
}
