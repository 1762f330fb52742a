import { buttonType, command } from '../../door/index.ts';
import { button, notice, STYLE } from '../../drawing/message.ts';
import { LINES, linesIn, say } from '../../languages/catalogue.ts';
import { eraseName } from '../../referee/game-lists.ts';
import { forget } from '../../referee/stats.ts';
import { timeOf } from '../../snowflake.ts';
import { onPress, type SharedButton } from '../buttons.ts';
import type { SlashCommand } from '../commands.ts';
import { replaceWith, whisper } from '../request.ts';

const FORGET = buttonType('forget');
/** Cancels any question about erasing something. */
export const KEEP = buttonType('keep');

/** The command and the buttons with which someone has themselves forgotten. */
export const FORGETTING: readonly string[] = ['snap forget', FORGET.action, KEEP.action];

export const FORGET_COMMAND: SlashCommand = command(
  'snap forget',
  say(({ commands }) => commands.forget),
  {},
  async ({ locale }) => {
    const { replies, buttons } = await linesIn(LINES, locale);
    return whisper(
      notice(`${replies.confirmForget}\n\n${replies.whatStays}`, [
        button(buttons.erase, FORGET.action, STYLE.danger),
        button(buttons.cancel, KEEP.action),
      ]),
    );
  },
);

export const FORGET_BUTTONS: SharedButton[] = [
  onPress(KEEP, (request) =>
    replaceWith(
      request,
      say(({ replies }) => replies.kept),
    ),
  ),

  onPress(FORGET, async (request) => {
    const { ports, caller } = request;
    const user = caller.person.id;
    await forget(ports.records, user, timeOf(caller.id));
    await eraseName(ports, user);
    if (await ports.lists.isMuted(user)) await ports.lists.setMuted(user, false);
    return replaceWith(
      request,
      say(({ replies }) => `${replies.forgotten}\n\n${replies.whatStays}`),
    );
  }),
];
