import type { APIEmbed } from 'discord.js';
import type { CardCode } from '../../../core/cards/card.ts';
import { type Battle, isTie, type Pair } from '../../../core/games/war.ts';
import { BLANK, COLOUR, cardFace, code, column, type Look } from '../../discord/views/message.ts';
import { fitLine, fitName } from '../../discord/views/names.ts';
import { BATTLES_SHOWN } from './frames.ts';

const BAR_CELLS = 16;
const NAME_COLUMNS = 12;
const TIE = '⚔️';

/** The latest battles, one row each. A battle that went to war shows the cards that decided it. */
export function battlesEmbed(look: Look, battles: Battle[]): APIEmbed {
  const last = battles.at(-1) as Battle;
  const rows = battles.map((battle) => {
    const row = battleRow(look, battle, battle.wars.at(-1) ?? battle.cards);
    return battle.wars.length > 0 ? `${row} ${TIE}` : row;
  });
  return {
    title: look.lines.battle.title(last.battle),
    description: describe(look, last, rows),
    color: COLOUR.table,
  };
}

/** One battle in full: each tie, and what the winner took. */
export function battleEmbed(look: Look, battle: Battle): APIEmbed {
  const { lines, names, emojis } = look;
  const pairs = [battle.cards, ...battle.wars];
  const ties = pairs
    .slice(0, -1)
    .map(
      ([left, right]) =>
        `${column(battle.battle, 4)} ${cardFace(emojis, left)} ${TIE} ${cardFace(emojis, right)}`,
    );
  const verdict =
    battle.winner === null
      ? lines.final.tie
      : fitLine(names[battle.winner] ?? '', (name) => lines.battle.takes(`**${name}**`, battle.taken));
  const deciding = pairs.at(-1) ?? battle.cards;
  const loser = names[battle.winner === 0 ? 1 : 0] ?? '';
  const forfeit = isTie(deciding) && battle.winner !== null ? [fitLine(loser, lines.battle.noCardLeft)] : [];
  const rows = [...ties, battleRow(look, battle, deciding), ...forfeit, verdict].slice(-BATTLES_SHOWN);
  const isLast = battle.winner === null || countsAfter(battle).includes(0);
  const kind = isLast ? 'lastTitle' : ties.length > 0 ? 'warTitle' : 'title';
  const color = kind === 'title' ? COLOUR.table : COLOUR.gold;
  return { title: lines.battle[kind](battle.battle), description: describe(look, battle, rows), color };
}

function battleRow({ emojis }: Look, battle: Battle, [left, right]: Pair<CardCode>): string {
  const [first, second] = countsAfter(battle);
  const arrow = isTie([left, right]) ? TIE : code(battle.winner === 0 ? '>' : '<');
  const counts = column(`${first}:${String(second).padEnd(2, '\u00a0')}`, 5);
  return `${column(battle.battle, 4)} ${cardFace(emojis, left)} ${arrow} ${cardFace(emojis, right)} ${counts}`;
}

/** Always the same number of lines, so that the button stays put. */
function describe({ names }: Look, last: Battle, rows: string[]): string {
  const [first, second] = countsAfter(last);
  const filled = Math.round((BAR_CELLS * first) / (first + second));
  return [
    names.map((name) => `**${fitName(name, NAME_COLUMNS)}**`).join(' – '),
    `${column(first, 2)} ${code('█'.repeat(filled).padEnd(BAR_CELLS, '░'))} ${column(second, 2)}`,
    '',
    ...Array.from({ length: BATTLES_SHOWN }, (_, row) => rows[row] ?? BLANK),
  ].join('\n');
}

function countsAfter({ counts: [first, second], winner, taken }: Battle): Pair<number> {
  const gain = winner === 0 ? taken : -taken;
  return [first + gain, second - gain];
}
