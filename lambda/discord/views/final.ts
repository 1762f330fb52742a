import type { APIEmbed } from 'discord.js';
import { endSnap } from '../../../core/games/snap.ts';
import { endWar } from '../../../core/games/war.ts';
import type { Game, SnapGame, WarGame } from '../../referee/game.ts';
import { COLOUR, code, type Look, small } from './message.ts';
import { fitLine, fitName } from './names.ts';
import { newsLines } from './round.ts';

interface Ending {
  counts: number[];
  winners: number[];
  story: string[];
  wasStopped?: boolean;
}

/** The only frame that shows the seed. */
export function finalEmbed(look: Look, game: Game): APIEmbed {
  const { final } = look.lines;
  const { counts, winners, story, wasStopped } =
    game.kind === 'snap' ? snapEnding(look, game) : warEnding(look, game);
  const [winner = 0] = winners;
  const verdict =
    winners.length === 1
      ? final[wasStopped ? 'ahead' : 'wins'](fitName(look.names[winner] ?? ''))
      : final.tie;
  const standings = counts
    .map((held, seat) => ({ held, seat, place: 1 + counts.filter((other) => other > held).length }))
    .sort((one, other) => one.place - other.place)
    .map(({ held, seat, place }) =>
      fitLine(look.names[seat] ?? '', (name) => `${code(place)} **${name}** · ${look.lines.cards(held)}`),
    );
  return {
    title: final.title,
    description: [
      `${wasStopped ? '🛑' : '🏆'} **${verdict}**`,
      '',
      ...standings,
      '',
      ...story,
      small(`${final.seed} ${code(game.seed)}`),
    ].join('\n'),
    color: COLOUR.gold,
  };
}

function snapEnding(look: Look, { play, fastest, news }: SnapGame): Ending {
  const { lines, names } = look;
  const { counts, winners, reason, rounds } = endSnap(play);
  const story = [lines.final[reason](rounds)];
  if (fastest)
    story.push(`⚡ ${lines.final.fastest(fitName(names[fastest.seat] ?? ''), lines.seconds(fastest.ms))}`);
  return {
    counts,
    winners,
    wasStopped: reason === 'stopped',
    story: [...story, ...newsLines(look, news).map(small)],
  };
}

function warEnding({ lines }: Look, { play }: WarGame): Ending {
  const { counts, winner, battles, wars } = endWar(play);
  return { counts, winners: winner === null ? [0, 1] : [winner], story: [lines.final.fought(battles, wars)] };
}
