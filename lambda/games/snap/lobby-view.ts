import type { APIEmbed } from 'discord.js';
import { leastRankedRounds } from '../../../core/games/ranking.ts';
import { PLAYERS } from '../../../core/games/snap-options.ts';
import { COLOUR, code, countdown, type Look, small } from '../../discord/views/message.ts';
import { fitLine } from '../../discord/views/names.ts';
import { seatsOffered } from './lobby.ts';
import { hasRankedOptions } from './results.ts';
import { isBrisk } from './round-view.ts';
import type { SnapGame } from './state.ts';

export function lobbyEmbed({ lines: { lobby }, names }: Look, game: SnapGame, deadline: number): APIEmbed {
  const { people, host, chosen } = game;
  const { options } = game.play;
  const seats = Array.from({ length: options.players }, (_, seat) => {
    const mark = people[seat]?.id === host ? ` · ${lobby.host}` : '';
    const name = names[seat];
    if (name === undefined) return `${code(seat + 1)} *${lobby.openSeat}*`;
    return fitLine(name, (fitted) => `${code(seat + 1)} **${fitted}**${mark}`);
  });
  const settings = (['mode', 'pace', 'until', 'bots'] as const).map((name) =>
    code(`${name}:${options[name]}`),
  );
  const isUnranked = chosen !== undefined && !hasRankedOptions(options);
  return {
    title: lobby.title,
    description: [
      ...seats,
      '',
      lobby.rounds(options.rounds),
      settings.join(' '),
      ...(isBrisk(options) ? [small(lobby.brisk)] : []),
      ...(isUnranked ? [small(lobby.unranked(leastRankedRounds(options.players)))] : []),
      '',
      seatsOffered(game) > options.players ? lobby.grows(PLAYERS.max, PLAYERS.default) : lobby.fills,
      lobby.starts(countdown(deadline)),
    ].join('\n'),
    color: COLOUR.table,
  };
}
