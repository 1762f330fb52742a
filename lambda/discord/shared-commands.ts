// Every command, and the buttons that belong to no game.
import type { GameKind } from '../door/index.ts';
import { POSTS_COMMAND } from '../posts/command.ts';
import { AFTER_GAME_BUTTONS } from './after-game.ts';
import type { SharedButton } from './buttons.ts';
import { joinModes, type SlashCommand } from './commands.ts';
import { askGame } from './game-answers.ts';
import { BOARD_BUTTONS } from './moves.ts';
import { CHANNEL_COMMANDS } from './shared/channel.ts';
import { FORGET_BUTTONS, FORGET_COMMAND } from './shared/forget.ts';
import { GAMES_COMMAND, MUTE_BUTTON } from './shared/games.ts';
import { helpButton, helpCommand } from './shared/help.ts';
import { leaderboardCommand } from './shared/leaderboard.ts';
import { RESET_BUTTONS, resetCommand } from './shared/reset.ts';
import { SETTINGS_COMMAND } from './shared/settings.ts';
import { STATS_COMMAND } from './shared/stats.ts';
import { STOP_BUTTON, STOP_COMMAND } from './shared/stop.ts';

export const SHARED_BUTTONS: SharedButton[] = [
  ...BOARD_BUTTONS,
  ...AFTER_GAME_BUTTONS,
  ...FORGET_BUTTONS,
  ...RESET_BUTTONS,
  STOP_BUTTON,
  MUTE_BUTTON,
  helpButton(commandsOf),
];

/** The games' own come first. */
export function commandsOf(kinds: readonly GameKind[]): SlashCommand[] {
  return [
    ...joinModes(kinds.flatMap(ownCommands)),
    ...CHANNEL_COMMANDS,
    STOP_COMMAND,
    GAMES_COMMAND,
    STATS_COMMAND,
    leaderboardCommand(kinds),
    resetCommand(kinds),
    SETTINGS_COMMAND,
    POSTS_COMMAND,
    helpCommand(commandsOf),
    FORGET_COMMAND,
  ];
}

function ownCommands(kind: GameKind): SlashCommand[] {
  return kind.commands.map((own) => ({
    ...own,
    run: (request, given) => askGame(request, kind, (visit) => own.run(visit, given)),
  }));
}
