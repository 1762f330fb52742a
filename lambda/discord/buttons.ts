import type { Move, MoveButton, OtherButton } from '../door/index.ts';
import { type Reply, type Request, refuse } from './request.ts';

// Buttons outlive releases in old messages, so an action and the order of its arguments never change.

/** A button's id is `<action>:<game>`, and then a whole number for each of its arguments. */
export interface ButtonType<Name extends string = never> {
  action: string;
  id(game: string, ...args: [Name] extends [never] ? [] : [Record<Name, number>]): string;
  read(args: number[]): Record<Name, number> | null;
}

export function buttonType<Name extends string = never>(action: string, ...names: Name[]): ButtonType<Name> {
  return {
    action,
    id: (game: string, args?: Record<Name, number>) =>
      [action, game, ...names.map((name) => args?.[name])].join(':'),
    read: (args) =>
      args.length === names.length
        ? (Object.fromEntries(names.map((name, place) => [name, args[place]])) as Record<Name, number>)
        : null,
  };
}

export function move<State, Name extends string>(
  { action, read }: ButtonType<Name>,
  make: Move<State, { args: Record<Name, number> }>,
): MoveButton<State> {
  return {
    action,
    make(game, act, given) {
      const args = read(given);
      return args ? make(game, { ...act, args }) : 'staleButton';
    },
  };
}

export function onButton<Name extends string>(
  { action, read }: ButtonType<Name>,
  respond: (request: Request, game: string, args: Record<Name, number>) => Promise<Reply>,
): OtherButton {
  return {
    action,
    press(request, game, given) {
      const args = read(given);
      return args ? respond(request, game, args) : refuse(request, 'staleButton');
    },
  };
}
