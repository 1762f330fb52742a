import { commandsOf } from './discord/on-command.ts';
import { type Registered, registered } from './discord/registration.ts';
import { GAMES } from './games/list.ts';

/** The slash commands, as Discord registers them. */
export const COMMANDS: Registered[] = registered(commandsOf(GAMES));
