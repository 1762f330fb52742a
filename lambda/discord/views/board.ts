import type { APIEmbed } from 'discord.js';
import { fingerprint } from '../../../core/cards/random.ts';
import type { Game } from '../../referee/game.ts';
import { kindNamed } from '../../referee/rules.ts';
import { gameButtonId } from '../button-ids.ts';
import { STYLE } from '../constants.ts';
import { linesFor } from '../languages/catalogue.ts';
import type { Lines } from '../languages/en.ts';
import type { Request } from '../request.ts';
import type { Action, ShownKind } from '../shown-kind.ts';
import { finalEmbed } from './final.ts';
import { button, COLOUR, code, type Look, type Message, message } from './message.ts';
import { lookOf } from './names.ts';

/** What any game is drawn with. */
export type Studio = Pick<Request, 'kinds' | 'emojis'>;

/** The game's message, for the frame that it is on. */
export function boardView({ kinds, emojis }: Studio, game: Game): Message {
  const { id, frame, people, place, rules, seed } = game;
  const kind = kindNamed(kinds, rules.name);
  const lines = linesFor(place.locale);
  const names = people.map(({ name }) => name);
  const embed = embedOf(kind, lookOf(lines, emojis, names), game);
  const isFirst = frame.kind === 'waiting' || (frame.kind === 'ready' && !kind.views.hadLobby(game));
  if (isFirst || frame.kind === 'final')
    embed.footer = { text: `${lines.final.fingerprint} ${fingerprint(seed)}` };
  const buttons = actionsOf(kind, lines, game).map(({ action, label, style }) =>
    button(label, gameButtonId(action, id), style),
  );
  return message(embed, buttons);
}

/** The reply to `/snap board`. Cards would go stale in it before the dealer took it over, so it shows none. */
export function arrivingView(studio: Studio, game: Game): Message {
  const view = boardView(studio, game);
  if (game.frame.kind === 'waiting' || game.frame.kind === 'paused') return view;
  return { ...view, embeds: [{ title: linesFor(game.place.locale).notices.moving, color: COLOUR.quiet }] };
}

function embedOf({ views, commands }: ShownKind, look: Look, game: Game): APIEmbed {
  const { notices } = look.lines;
  const { frame } = game;
  if (frame.kind === 'final') return finalEmbed(look, views.ending(look, game), game.seed);
  if (frame.kind === 'paused')
    return { title: notices.pausedTitle, description: notices.paused, color: COLOUR.quiet };
  if (frame.kind !== 'closed') return views.board(look, game);
  const description = notices.playAgain(code(`/${commands[0].name}`));
  return { title: notices[frame.reason], description, color: COLOUR.quiet };
}

function actionsOf({ views }: ShownKind, lines: Lines, game: Game): Action[] {
  const { buttons } = lines;
  if (game.frame.kind === 'closed') return [];
  if (game.frame.kind === 'paused')
    return [{ action: 'resume', label: buttons.resume, style: STYLE.success }];
  if (game.frame.kind !== 'final') return views.actions(lines, game);
  return [
    { action: 'rematch', label: buttons.rematch, style: STYLE.primary },
    { action: 'replay', label: buttons.replay },
    { action: 'transcript', label: buttons.transcript },
  ];
}
