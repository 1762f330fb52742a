import type { APIEmbed } from 'discord.js';
import type { SnapGame } from '../../referee/game.ts';
import { COLOUR, code, countdown, type Look } from './message.ts';
import { fitLine, fitName } from './names.ts';

export function lobbyEmbed(
  { lines }: Look,
  { people, host, play: { options } }: SnapGame,
  deadline: number,
): APIEmbed {
  const { lobby } = lines;
  const seats = Array.from({ length: options.players }, (_, seat) => {
    const person = people[seat];
    if (!person) return `${code(seat + 1)} *${lobby.openSeat}*`;
    return fitLine(
      person.name,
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

export function challengeEmbed({ lines: { lobby }, names }: Look, deadline: number): APIEmbed {
  const [challenger = '', opponent = ''] = names.map((name) => `**${fitName(name)}**`);
  return {
    title: lobby.challengeTitle,
    description: `${lobby.challenge(challenger, opponent)}\n${lobby.lapses(countdown(deadline))}`,
    color: COLOUR.table,
  };
}

export function warReadyEmbed({ lines: { ready }, names }: Look): APIEmbed {
  const players = names.map((name) => `**${fitName(name)}**`).join(' – ');
  return { title: ready.title, description: `${players}\n${ready.war}`, color: COLOUR.table };
}
