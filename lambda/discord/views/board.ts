import type { GameKind, Views } from '../../door/index.ts';
import { type CardEmojis, emojisFor } from '../../drawing/card-emojis.ts';
import { COLOUR, code, type Look, linkTo, type Message, message, notice } from '../../drawing/message.ts';
import { fitName, labelled } from '../../drawing/names.ts';
import { LINES, linesIn } from '../../languages/catalogue.ts';
import type { Lines } from '../../languages/en.ts';
import { type Game, type Venue, waitsForPeople } from '../../referee/game.ts';
import type { Replay } from '../../referee/ports.ts';

/** Loads what a kind of game is drawn with. A name of `null` is someone who has been forgotten. */
export async function stage<State, Script, Own extends Lines>(
  kind: GameKind<State, Script, Own>,
  emojis: CardEmojis,
  { locale, cards, hidesNames }: Pick<Venue, 'locale' | 'cards'> & { hidesNames?: boolean },
  names: (string | null)[],
): Promise<{ views: Views<State, Script, Own>; look: Look<Own> }> {
  const [{ views }, lines] = await Promise.all([kind.views(), linesIn(kind.lines, locale)]);
  const labels = labelled(lines, hidesNames ? names.map(() => '') : names);
  return { views, look: { lines, emojis: emojisFor(emojis, { cards }), names: labels } };
}

/** The game's message, for the frame that it is on. The final frame needs the replay. */
export async function boardView(emojis: CardEmojis, game: Game, replay?: Replay | null): Promise<Message> {
  const { kind, people, venue, delivery, ending } = game;
  const { views, look } = await stage(
    kind,
    emojis,
    { ...venue, ...delivery },
    people.map(({ name }) => name),
  );
  const view = replay ? views.final(look, replay) : ending ? endedView(look, game) : views.board(look, game);
  // Clearing the flags undoes a moderator's Remove Embeds, which would leave the game blank.
  return { ...view, flags: 0 };
}

/** For a game that has left nothing behind. */
export function closedView({ notices, refusals }: Lines): Message {
  return { ...message({ title: notices.closed, description: refusals.over, color: COLOUR.quiet }), flags: 0 };
}

/** For a message that is not the game's board. */
export async function retiredView(game: Game, why: 'moved' | 'private'): Promise<Message> {
  const { notices } = await linesIn(LINES, game.venue.locale);
  return notice(why === 'moved' ? `${notices.moved} ${linkTo(game)}` : notices.private);
}

/** A message that is to become the board. It shows no frame that could go stale before the dealer takes it over. */
export async function arrivingView(emojis: CardEmojis, game: Game): Promise<Message> {
  const view = await boardView(emojis, game);
  if (waitsForPeople(game)) return view;
  const { notices } = await linesIn(LINES, game.venue.locale);
  return { ...view, embeds: [{ title: notices.moving, color: COLOUR.quiet }] };
}

function endedView({ lines: { notices, final }, names }: Look, { kind, ending }: Game): Message {
  if (ending?.kind !== 'closed') return message({ title: final.title });
  const rivals = names.length === 2 ? [names.map((name) => `**${fitName(name)}**`).join(' – ')] : [];
  const description = [...rivals, notices.playAgain(code(`/${kind.commands[0].name}`))].join('\n');
  return message({ title: notices[ending.reason], description, color: COLOUR.quiet });
}
