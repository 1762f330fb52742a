import type { APIEmbed } from 'discord.js';
import { fingerprint } from '../../../core/cards/random.ts';
import { holdings, seatsSittingOut, showing } from '../../../core/games/snap.ts';
import type { Game, SnapGame } from '../../referee/game.ts';
import { type GameButton, gameButtonId } from '../button-ids.ts';
import type { CardEmojis } from '../card-emojis.ts';
import { linesFor } from '../languages/catalogue.ts';
import { battleEmbed, battlesEmbed } from './battles.ts';
import { finalEmbed } from './final.ts';
import { challengeEmbed, lobbyEmbed, warReadyEmbed } from './lobby.ts';
import { type Button, button, COLOUR, code, type Look, type Message, message, STYLE } from './message.ts';
import { seatNames } from './names.ts';
import { flipEmbed, readyEmbed, resultEmbed } from './round.ts';

const STYLES: Partial<Record<GameButton, Button['style']>> = {
  join: STYLE.primary,
  start: STYLE.success,
  snap: STYLE.primary,
  resume: STYLE.success,
  accept: STYLE.success,
  rematch: STYLE.primary,
};

/** The game's message, for the frame that it is on. */
export function boardView(game: Game, emojis: CardEmojis): Message {
  const lines = linesFor(game.locale);
  const people = game.people.map(({ name }) => name);
  const names = seatNames(people, game.play, lines);
  const embed = embedOf({ lines, emojis, names }, game);
  if (showsFingerprint(game)) {
    embed.footer = { text: `${lines.final.fingerprint} ${fingerprint(game.seed)}` };
  }
  const buttons = actionsOf(game).map((action) =>
    button(lines.buttons[action], gameButtonId(action, game.id), STYLES[action]),
  );
  return message(embed, buttons);
}

/** The reply to `/snap board`. Cards would go stale in it before the dealer took it over, so it shows none. */
export function arrivingView(game: Game, emojis: CardEmojis): Message {
  const view = boardView(game, emojis);
  if (game.frame.kind === 'waiting' || game.frame.kind === 'paused') return view;
  return { ...view, embeds: [{ title: linesFor(game.locale).notices.moving, color: COLOUR.quiet }] };
}

/** The first frame and the last. A game that waits for nobody starts at "Get ready". */
function showsFingerprint({ kind, frame, people }: Game): boolean {
  const hadNoLobby = people.length < (kind === 'snap' ? 1 : 2);
  return frame.kind === 'waiting' || frame.kind === 'final' || (frame.kind === 'ready' && hadNoLobby);
}

function embedOf(look: Look, game: Game): APIEmbed {
  const { notices } = look.lines;
  const { frame } = game;
  switch (frame.kind) {
    case 'waiting':
      return game.kind === 'snap'
        ? lobbyEmbed(look, game, frame.deadline)
        : challengeEmbed(look, frame.deadline);
    case 'ready':
      return game.kind === 'snap' ? readyEmbed(look, game.play) : warReadyEmbed(look);
    case 'flip':
    case 'result':
      return roundEmbed(look, game as SnapGame);
    case 'battles':
      return battlesEmbed(look, frame.battles);
    case 'spotlight':
      return battleEmbed(look, frame.battle);
    case 'paused':
      return { title: notices.pausedTitle, description: notices.paused, color: COLOUR.quiet };
    case 'final':
      return finalEmbed(look, game);
    case 'closed': {
      const description = notices.playAgain(code(game.kind === 'snap' ? '/snap start' : '/war'));
      return { title: notices[frame.reason], description, color: COLOUR.quiet };
    }
  }
}

function roundEmbed(look: Look, { play, frame, news }: SnapGame): APIEmbed {
  const sittingOut = seatsSittingOut(play);
  if (frame.kind !== 'result') return flipEmbed(look, play.options, showing(play), sittingOut, news);
  return resultEmbed(look, play.options, {
    flip: frame.flip,
    outcomes: news,
    after: holdings(play),
    sittingOut,
  });
}

function actionsOf({ kind, frame, people }: Game): GameButton[] {
  if (frame.kind === 'closed') return [];
  if (frame.kind === 'paused') return ['resume'];
  if (frame.kind === 'final') return ['rematch', 'replay', 'transcript'];
  if (frame.kind === 'waiting')
    return kind === 'snap' ? ['join', 'leave', 'start', 'cancel'] : ['accept', 'decline'];
  if (kind === 'war') return ['skip'];
  return people.length > 0 ? ['snap'] : [];
}
