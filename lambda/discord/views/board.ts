import type { APIEmbed } from 'discord.js';
import { fingerprint } from '../../../core/cards/random.ts';
import { discordTime, type Game, isEnding } from '../../referee/game.ts';
import type { Replay } from '../../referee/ports.ts';
import { kindNamed } from '../../referee/rules.ts';
import { gameButtonId } from '../button-ids.ts';
import { STYLE } from '../constants.ts';
import { linesFor } from '../languages/catalogue.ts';
import type { Lines } from '../languages/en.ts';
import type { Request } from '../request.ts';
import type { Action, ShownKind } from '../shown-kind.ts';
import { finalEmbed } from './final.ts';
import { button, COLOUR, code, type Look, linkTo, type Message, message, notice, small } from './message.ts';
import { fitName, lookOf } from './names.ts';

/** What any game is drawn with. */
export type Studio = Pick<Request, 'kinds' | 'emojis'>;

/** The game's message, for the frame that it is on. The final frame needs the replay. */
export function boardView(studio: Studio, game: Game, replay: Replay | null = null): Message {
  const { id, frame, people, place, rules, seed, delivery } = game;
  const kind = kindNamed(studio.kinds, rules.name);
  const lines = linesFor(place.locale);
  const names = people.map(({ name }) => name);
  const look = boardLook(studio, { ...place, ...delivery }, names);
  if (replay) return finalView(studio, look, replay);
  const embed = embedOf(kind, look, game);
  const isFirst = frame.kind === 'waiting' || (frame.kind === 'ready' && !kind.views.hadLobby(game));
  if (isFirst) embed.footer = fingerprintFooter(lines, seed);
  // A press brings this back, which shows without a read that the game is running.
  if (rules.isOpenToAll && isInPlay(game))
    embed.timestamp = new Date(discordTime(game, delivery.drawnAt)).toISOString();
  return {
    ...board(id, embed, actionsOf(kind, lines, game)),
    content: isFirst ? small(lines.notices.previews) : '',
  };
}

export function finalView({ kinds }: Studio, look: Look, replay: Replay): Message {
  const { buttons } = look.lines;
  const kind = kindNamed(kinds, replay.game);
  const embed = finalEmbed(kind, look, replay);
  return board(replay.id, { ...embed, footer: fingerprintFooter(look.lines, replay.seed) }, [
    { action: 'rematch', label: buttons.rematch, style: STYLE.primary },
    { action: 'replay', label: buttons.replay },
    { action: 'transcript', label: buttons.transcript },
    ...kind.views.finalActions(look.lines),
  ]);
}

/** For a game that has left nothing behind. */
export function closedView({ notices, refusals }: Lines): Message {
  return board('', { title: notices.closed, description: refusals.over, color: COLOUR.quiet }, []);
}

/** For a message that is not the game's board. */
export function retiredView(game: Game, why: 'moved' | 'private'): Message {
  const { notices } = linesFor(game.place.locale);
  return notice(why === 'moved' ? `${notices.moved} ${linkTo(game)}` : notices.private);
}

export function boardLook(
  { emojis }: Studio,
  { locale, hidesNames }: { locale: string; hidesNames: boolean },
  names: (string | null)[],
): Look {
  const lines = linesFor(locale);
  return lookOf(lines, emojis, hidesNames ? names.map(() => '') : names);
}

/** The reply to `/snap board`. Cards would go stale in it before the dealer took it over, so it shows none. */
export function arrivingView(studio: Studio, game: Game): Message {
  const view = boardView(studio, game);
  if (game.frame.kind === 'waiting' || game.frame.kind === 'paused') return view;
  return { ...view, embeds: [{ title: linesFor(game.place.locale).notices.moving, color: COLOUR.quiet }] };
}

/** Its flags undo a moderator's Remove Embeds, which would leave the game blank. */
function board(game: string, embed: APIEmbed, actions: Action[]): Message {
  const buttons = actions.map(({ action, label, style }) => button(label, gameButtonId(action, game), style));
  return { ...message(embed, buttons), flags: 0 };
}

function isInPlay(game: Game): boolean {
  return game.frame.kind !== 'paused' && !isEnding(game);
}

function fingerprintFooter({ final }: Lines, seed: string): APIEmbed['footer'] {
  return { text: `${final.fingerprint} ${fingerprint(seed)}` };
}

function embedOf({ views, commands }: ShownKind, look: Look, game: Game): APIEmbed {
  const { notices, final } = look.lines;
  const { frame } = game;
  if (frame.kind === 'final') return { title: final.title };
  if (frame.kind === 'paused')
    return { title: notices.pausedTitle, description: notices.paused, color: COLOUR.quiet };
  if (frame.kind !== 'closed') return views.board(look, game);
  const rivals =
    look.names.length === 2 ? [look.names.map((name) => `**${fitName(name)}**`).join(' – ')] : [];
  const description = [...rivals, notices.playAgain(code(`/${commands[0].name}`))].join('\n');
  return { title: notices[frame.reason], description, color: COLOUR.quiet };
}

function actionsOf({ views }: ShownKind, lines: Lines, game: Game): Action[] {
  if (game.frame.kind === 'paused')
    return [{ action: 'resume', label: lines.buttons.resume, style: STYLE.success }];
  return isEnding(game) ? [] : views.actions(lines, game);
}
