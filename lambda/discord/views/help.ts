import { MODES } from '../../../core/games/snap-options.ts';
import { FORGET_ID, KEEP_ID } from '../button-ids.ts';
import type { Lines } from '../languages/en.ts';
import { button, COLOUR, code, type Message, message, notice, STYLE } from './message.ts';

const OTHER_COMMANDS = ['shout', 'board', 'stop', 'stats', 'leaderboard', 'forget'] as const;

export function helpView({ help }: Lines, privacyPolicyUrl: string | undefined): Message {
  const paragraphs = [
    `**${code('/snap start')}** ${help.snap}`,
    MODES.map((mode) => `${code(`mode:${mode}`)} ${help[mode]}`).join('\n'),
    `**${code('/war')}** ${help.war}`,
    help.deal,
    OTHER_COMMANDS.map((name) => code(`/snap ${name}`)).join(' '),
    ...(privacyPolicyUrl ? [`[${help.privacy}](<${privacyPolicyUrl}>)`] : []),
  ];
  return message({ title: help.title, description: paragraphs.join('\n\n'), color: COLOUR.table });
}

export function forgetView({ replies, buttons }: Lines): Message {
  return notice(replies.confirmForget, [
    button(buttons.erase, FORGET_ID, STYLE.danger),
    button(buttons.cancel, KEEP_ID),
  ]);
}
