import { command, type Option } from '../../door/index.ts';
import { COLOUR, code, message, small } from '../../drawing/message.ts';
import { LINES, linesIn, say } from '../../languages/catalogue.ts';
import { SETTING_NAMES, SETTINGS, type SettingName, type Settings } from '../../referee/settings.ts';
import type { SlashCommand } from '../commands.ts';
import { type Reply, type Request, refuseWith, whisper } from '../request.ts';

/** The value that puts a setting back. */
const DEFAULT = 'default';

export const SETTINGS_COMMAND: SlashCommand = command(
  'snap settings',
  say(({ commands }) => commands.settings),
  Object.fromEntries(SETTING_NAMES.map((name) => [name, optionFor(name)])),
  changeAndShow,
);

function optionFor(name: SettingName): Option {
  return { allowed: [...SETTINGS[name], DEFAULT], description: say(({ settings }) => settings[name]) };
}

async function changeAndShow(request: Request, given: Record<string, unknown>): Promise<Reply> {
  const { ports, caller, locale, emojis } = request;
  const { guild } = caller.venue;
  if (!guild || !caller.mayManageServer) return refuseWith(request, 'mayNotSet');
  const isChange = Object.keys(given).length > 0;
  const chosen: Settings = Object.fromEntries(Object.entries(given).filter(([, value]) => value !== DEFAULT));
  const putBack = SETTING_NAMES.filter((name) => given[name] === DEFAULT);
  const settings = await (isChange
    ? ports.records.changeSettings(guild, chosen, putBack)
    : ports.records.settings(guild));

  const { barred } = await ports.records.listRules(guild);
  const { settings: lines, bars } = await linesIn(LINES, locale);
  const paragraphs = SETTING_NAMES.map(
    (name) => `**${code(`${name}:${settings[name] ?? DEFAULT}`)}**\n${small(lines[name])}`,
  );
  if (settings.cards === 'pictures' && emojis.size === 0) paragraphs.push(lines.noPictures);
  paragraphs.push(isChange ? lines.saved : lines.howToChange);
  // The server keeps only their ids. A mention in an embed pings nobody.
  if (barred.length > 0) paragraphs.push(`${bars.listed}\n${barred.map((user) => `<@${user}>`).join(' ')}`);
  return whisper(message({ title: lines.title, description: paragraphs.join('\n\n'), color: COLOUR.table }));
}
