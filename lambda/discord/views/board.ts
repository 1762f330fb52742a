import { buttonType, type GameKind } from '../../door/index.ts';
import { type CardEmojis, emojisFor } from '../../drawing/card-emojis.ts';
import { button, COLOUR, code, type Message, message, notice, STYLE } from '../../drawing/message.ts';
import { fitName, labelled } from '../../drawing/names.ts';
import { LINES, linesIn } from '../../languages/catalogue.ts';
import type { Lines } from '../../languages/en.ts';
import { numbersIn } from '../../languages/numbers.ts';
import {
  discordTime,
  isPaused,
  type LiveGame,
  linkTo,
  takesTurns,
  type Venue,
  waitsForPeople,
} from '../../referee/game.ts';
import { ownPart } from '../../referee/outcomes.ts';
import type { StoredReplay } from '../../referee/records.ts';
import { isChallenge } from '../../referee/turns.ts';
import { finalView, type Stage } from './final.ts';
import { withClock } from './turns.ts';

export const RESUME = buttonType('resume');

/** Loads what a kind of game is drawn with. A name of `null` is someone who has been forgotten. */
export async function stage<State, Script, Own>(
  kind: GameKind<State, Script, Own>,
  emojis: CardEmojis,
  { locale, cards, hidesNames }: Pick<Venue, 'locale' | 'cards'> & { hidesNames?: boolean },
  names: (string | null)[],
): Promise<Stage<State, Script, Own>> {
  const [{ views }, own, lines] = await Promise.all([
    kind.views(),
    linesIn(kind.lines, locale),
    linesIn(LINES, locale),
  ]);
  const labels = labelled(lines, hidesNames ? names.map(() => '') : names);
  return {
    views,
    lines,
    look: { lines: own, numbers: numbersIn(locale), emojis: emojisFor(emojis, { cards }), names: labels },
  };
}

/** The game's message, for the frame that it is on. The final frame needs the replay. */
export async function boardView(
  emojis: CardEmojis,
  game: LiveGame,
  replay?: StoredReplay | null,
): Promise<Message> {
  const { kind, people, venue, delivery, ending } = game;
  const staged = await stage(
    kind,
    emojis,
    { ...venue, ...delivery },
    people.map(({ name }) => name),
  );
  const view = replay
    ? finalView(staged, replay)
    : ending
      ? endedView(staged, game)
      : await liveView(staged, game);
  // Clearing the flags undoes a moderator's Remove Embeds, which would leave the game blank.
  return { ...view, flags: 0 };
}

/** For a game that has left nothing behind. */
export function closedView({ notices, refusals }: Lines): Message {
  return { ...message({ title: notices.closed, description: refusals.over, color: COLOUR.quiet }), flags: 0 };
}

/** For a message that is not the game's board. */
export async function retiredView(game: LiveGame, why: 'moved' | 'private'): Promise<Message> {
  const { notices } = await linesIn(LINES, game.venue.locale);
  return notice(why === 'moved' ? `${notices.moved} ${linkTo(game)}` : notices.private);
}

/**
 * A message that is to become the board. Until the dealer takes it over, it has no frame to go stale or to shout at.
 * If Discord keeps the dealer off it for long, its button is the only one left that can wake the game.
 */
export async function arrivingView(emojis: CardEmojis, game: LiveGame): Promise<Message> {
  const view = await boardView(emojis, game);
  if (waitsForPeople(game)) return view;
  const { notices, buttons } = await linesIn(LINES, game.venue.locale);
  const { embeds, components } = message({ title: notices.moving, color: COLOUR.quiet }, [
    button(buttons.stuck, RESUME.id(game.id)),
  ]);
  return { ...view, embeds, components };
}

async function liveView(
  { views, look, lines: { notices, buttons } }: Stage,
  game: LiveGame,
): Promise<Message> {
  if (isPaused(game))
    return message({ title: notices.pausedTitle, description: notices.paused, color: COLOUR.quiet }, [
      button(buttons.resume, RESUME.id(game.id), STYLE.success),
    ]);
  const view = views.board(look, ownPart(game));
  if (takesTurns(game) && !isChallenge(game)) return withClock(view, look, game);
  if (game.kind.shouts?.from !== 'anyone') return view;
  // A press brings the timestamp back, which shows without a read that the game is running.
  const timestamp = new Date(discordTime(game, game.delivery.drawnAt)).toISOString();
  return { ...view, embeds: view.embeds.map((embed) => ({ ...embed, timestamp })) };
}

function endedView(
  { views, lines: { notices, final }, look: { names, lines: own } }: Stage,
  { ending }: LiveGame,
): Message {
  if (ending?.kind !== 'closed') return message({ title: final.title });
  const rivals = names.length === 2 ? [names.map((name) => `**${fitName(name)}**`).join(' – ')] : [];
  const description = [...rivals, notices.playAgain(code(views.help(own).command))].join('\n');
  return message({ title: notices[ending.reason], description, color: COLOUR.quiet });
}
