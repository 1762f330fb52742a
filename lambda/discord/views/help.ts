import { FORGET_ID, KEEP_ID } from '../button-ids.ts';
import { STYLE } from '../constants.ts';
import type { Lines } from '../languages/en.ts';
import type { Request } from '../request.ts';
import { button, COLOUR, code, type Message, message, notice, small } from './message.ts';

const OTHER_COMMANDS = ['shout', 'board', 'stop', 'stats', 'leaderboard', 'reset', 'forget'] as const;

export function helpView({
  kinds,
  lines,
  privacyPolicyUrl,
}: Pick<Request, 'kinds' | 'lines' | 'privacyPolicyUrl'>): Message {
  const { help } = lines;
  const paragraphs = [
    ...kinds.flatMap(({ views }) => views.help(lines)),
    help.deal,
    OTHER_COMMANDS.map((name) => code(`/snap ${name}`)).join(' '),
    ...(privacyPolicyUrl ? [`[${help.privacy}](<${privacyPolicyUrl}>)`] : []),
  ];
  const embed = { title: help.title, description: paragraphs.join('\n\n'), color: COLOUR.table };
  return { ...message(embed), content: small(lines.notices.previews) };
}

export function forgetView({ replies, buttons }: Lines): Message {
  return notice(replies.confirmForget, [
    button(buttons.erase, FORGET_ID, STYLE.danger),
    button(buttons.cancel, KEEP_ID),
  ]);
}
