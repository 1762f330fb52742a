// Buttons outlive releases in old messages, so an action and the order of its arguments never change.

/** A button's id is `<action>:<game>`, and then a whole number for each of its arguments. */
export interface ButtonType<Name extends string = never> {
  action: string;
  id(game: string, ...args: [Name] extends [never] ? [] : [Record<Name, number>]): string;
  /** `null` unless there is a number for each name. */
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

// The referee answers these, wherever a game shows them.
export const SHOUT = { seats: buttonType('snap'), anyone: buttonType('shout') } as const;
export const REPLAY = buttonType('replay');
export const TRANSCRIPT = buttonType('transcript');
