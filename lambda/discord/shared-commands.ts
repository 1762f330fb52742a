// The commands and buttons that belong to no game.
import type { Command, GameKind, OtherButton } from '../door/index.ts';
import { joinModes } from './commands.ts';
import { FORGET_BUTTONS, FORGET_COMMAND } from './shared/forget.ts';
import { helpButton, helpCommand } from './shared/help.ts';
import { RESET_BUTTONS, RESET_COMMAND } from './shared/reset.ts';
import { SETTINGS_COMMAND } from './shared/settings.ts';
import { leaderboardCommand, STATS_COMMAND } from './shared/stats.ts';

export const SHARED_BUTTONS: OtherButton[] = [...FORGET_BUTTONS, ...RESET_BUTTONS, helpButton(commandsOf)];

/** Every command: the games' own, and then the shared ones. */
export function commandsOf(kinds: readonly GameKind[]): Command[] {
  return [
    ...joinModes(kinds.flatMap((kind) => kind.commands)),
    ...[STATS_COMMAND, leaderboardCommand(kinds), RESET_COMMAND, SETTINGS_COMMAND],
    ...[helpCommand(commandsOf), FORGET_COMMAND],
  ];
}
