import {
  button,
  COLOUR,
  countdown,
  firstFrame,
  fitName,
  type Game,
  type Look,
  type Message,
  message,
  STYLE,
} from '../../door/index.ts';
import type { KitLines } from '../lines/en.ts';
import { ACCEPT, DECLINE } from './challenge.ts';

export function challengeView(look: Look<KitLines>, { id, seed, people }: Game, deadline: number): Message {
  const { lobby, buttons } = look.lines;
  const [first = '', second = ''] = look.names.map((name) => `**${fitName(name)}**`);
  const isOpen = people.length === 1;
  const description = `${isOpen ? lobby.openChallenge(first) : lobby.challenge(first, second)}\n${lobby.lapses(countdown(deadline))}`;
  const view = message({ title: lobby.challengeTitle, description, color: COLOUR.table }, [
    button(buttons.accept, ACCEPT.id(id), STYLE.success),
    button(isOpen ? buttons.withdraw : buttons.decline, DECLINE.id(id)),
  ]);
  return firstFrame(look, seed, view);
}
