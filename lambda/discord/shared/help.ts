import { buttonType, command, type GameKind } from '../../door/index.ts';
import { button, COLOUR, code, inRows, type Message, message, STYLE, small } from '../../drawing/message.ts';
import { LINES, linesIn, say } from '../../languages/catalogue.ts';
import { together } from '../../together.ts';
import { onPress, type SharedButton } from '../buttons.ts';
import type { SlashCommand } from '../commands.ts';
import { type Request, update, whisper } from '../request.ts';

/** Its id holds a page's number where others hold a game's. */
const HELP = buttonType('help');
/** More would wrap on a phone. */
const BUTTONS_IN_A_ROW = 3;

type CommandsOf = (kinds: readonly GameKind[]) => SlashCommand[];

export function helpCommand(commandsOf: CommandsOf): SlashCommand {
  return command(
    'snap help',
    say(({ commands }) => commands.help),
    {},
    async (request) => whisper(await helpView(request, commandsOf, 0)),
  );
}

export function helpButton(commandsOf: CommandsOf): SharedButton {
  return onPress(HELP, async (request, page) => update(await helpView(request, commandsOf, Number(page))));
}

/** The first page names the games, each game has a page, and the last has the commands that open none. */
async function helpView(
  { kinds, locale, privacyPolicyUrl }: Request,
  commandsOf: CommandsOf,
  wanted: number,
): Promise<Message> {
  const { help, notices } = await linesIn(LINES, locale);
  const games = await together(kinds, async (kind) =>
    (await kind.views()).views.help(await linesIn(kind.lines, locale)),
  );
  const others = commandsOf(kinds).filter(
    ({ name }) => name !== 'snap help' && !kinds.some(({ commands }) => commands[0].name === name),
  );
  const first = {
    title: help.title,
    paragraphs: [
      games.map(({ title, command, pitch }) => `**${title}** · ${code(command)}\n${small(pitch)}`).join('\n'),
      small(help.choose),
      ...(privacyPolicyUrl ? [`[${help.privacy}](<${privacyPolicyUrl}>)`] : []),
    ],
  };
  const last = {
    title: help.more,
    paragraphs: [
      ...(await together(
        others,
        async (other) => `${code(`/${other.name}`)} ${await other.description(locale)}`,
      )),
      small(help.deal),
    ],
  };
  const pages = [first, ...games.map(({ title, rules }) => ({ title, paragraphs: rules })), last];

  const shown = pages[wanted] ?? first;
  const buttons = pages.slice(1).map((page, index) => ({
    ...button(page.title, HELP.id(String(index + 1)), page === last ? STYLE.secondary : STYLE.primary),
    disabled: page === shown,
  }));
  if (shown !== first) buttons.push({ ...button(help.back, HELP.id('0')), disabled: false });
  const embed = { title: shown.title, description: shown.paragraphs.join('\n\n'), color: COLOUR.table };
  return { ...message(embed, ...inRows(buttons, BUTTONS_IN_A_ROW)), content: small(notices.previews) };
}
