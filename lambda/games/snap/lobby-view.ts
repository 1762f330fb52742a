import type { APIEmbed } from 'discord.js';
import { COLOUR, code, countdown, type Look } from '../../discord/views/message.ts';
import { fitLine } from '../../discord/views/names.ts';
import type { SnapGame } from './state.ts';

export function lobbyEmbed(
  { lines, names }: Look,
  { people, host, play: { options } }: SnapGame,
  deadline: number,
): APIEmbed {
  const { lobby } = lines;
  const seats = Array.from({ length: options.players }, (_, seat) => {
    const person = people[seat];
    if (!person) return `${code(seat + 1)} *${lobby.openSeat}*`;
    return fitLine(
      names[seat] ?? '',
      (name) => `${code(seat + 1)} **${name}**${person.id === host ? ` · ${lobby.host}` : ''}`,
    );
  });
  const settings = (['mode', 'pace', 'until', 'bots'] as const).map((name) =>
    code(`${name}:${options[name]}`),
  );
  return {
    title: lobby.title,
    description: [
      ...seats,
      '',
      lobby.rounds(options.rounds),
      settings.join(' '),
      '',
      lobby.starts(countdown(deadline)),
    ].join('\n'),
    color: COLOUR.table,
  };
}
