import { DEFAULT_CALENDAR, dayIn, endOf, movedTo, UTC } from '../../calendar.ts';
import { type Choices, command, type Option } from '../../door/index.ts';
import { COLOUR, code, countdown, message, small } from '../../drawing/message.ts';
import { fitName, toldApartById } from '../../drawing/names.ts';
import { LINES, linesIn, say } from '../../languages/catalogue.ts';
import { skipUnreadable } from '../../referee/ports.ts';
import type { RecordStore } from '../../referee/records.ts';
import { SETTING_NAMES, SETTINGS, type SettingName, type Settings } from '../../referee/settings.ts';
import { timeOf } from '../../snowflake.ts';
import { together } from '../../together.ts';
import type { SlashCommand } from '../commands.ts';
import { type Reply, type Request, refuseWith, whisper } from '../request.ts';
import { suggestZones, zoneNamed } from '../zone-names.ts';

/** The value that puts a setting back. */
const DEFAULT = 'default';
/** What an embed has left for the names of those who are kept off. */
const ROOM_FOR_NAMES = 2800;

const ZONES: Choices<string> = {
  read: (typed) => (typed.trim().toLowerCase() === DEFAULT ? UTC : zoneNamed(typed)),
  suggest: async (typed) => suggestZones(typed).map((zone) => ({ name: zone, value: zone })),
  expected: say(({ settings }) => settings.aZone),
};

export const SETTINGS_COMMAND: SlashCommand = command(
  'snap settings',
  say(({ commands }) => commands.settings),
  {
    ...Object.fromEntries(SETTING_NAMES.map((name) => [name, optionFor(name)])),
    timezone: { allowed: ZONES, description: say(({ settings }) => settings.timezone) },
  },
  changeAndShow,
);

function optionFor(name: SettingName): Option {
  return { allowed: [...SETTINGS[name], DEFAULT], description: say(({ settings }) => settings[name]) };
}

type Given = { timezone?: string } & { [Name in SettingName]?: string };

async function changeAndShow(request: Request, given: Given): Promise<Reply> {
  const { ports, caller, locale, emojis } = request;
  const { guild } = caller.venue;
  if (!guild || !caller.mayManageServer) return refuseWith(request, 'mayNotSet');
  const [isChange, now] = [Object.keys(given).length > 0, timeOf(caller.id)];
  const settings = await (isChange
    ? change(ports.records, guild, given, now)
    : ports.records.settings(guild));
  if (given.timezone) await request.posts?.store.reschedule(guild);

  const { settings: lines, bars } = await linesIn(LINES, locale);
  const { calendar = DEFAULT_CALENDAR } = settings;
  const nextDay = lines.nextDay(countdown(endOf(calendar, dayIn(calendar, now))));
  const paragraphs = [
    ...SETTING_NAMES.map(
      (name) => `**${code(`${name}:${settings[name] ?? DEFAULT}`)}**\n${small(lines[name])}`,
    ),
    `**${code(`timezone:${calendar.zone}`)}**\n${small(lines.timezone)}\n${small(nextDay)}`,
  ];
  if (settings.cards === 'pictures' && emojis.size === 0) paragraphs.push(lines.noPictures);
  paragraphs.push(isChange ? lines.saved : lines.howToChange, bars.howTo);
  const keptOff = await namesKeptOff(ports.records, guild);
  if (keptOff.length > 0) paragraphs.push(`${bars.listed}\n${keptOff.join(', ')}`);
  return whisper(message({ title: lines.title, description: paragraphs.join('\n\n'), color: COLOUR.table }));
}

async function change(
  records: RecordStore,
  server: string,
  { timezone, ...given }: Given,
  now: number,
): Promise<Settings> {
  const chosen: Settings = Object.fromEntries(Object.entries(given).filter(([, value]) => value !== DEFAULT));
  if (timezone) {
    const before = await records.settings(server).catch(skipUnreadable);
    chosen.calendar = movedTo(before?.calendar ?? DEFAULT_CALENDAR, timezone, now);
  }
  return records.changeSettings(
    server,
    chosen,
    SETTING_NAMES.filter((name) => given[name] === DEFAULT),
  );
}

/** A name is kept only with its owner's stats. Someone who has none is shown by id, which `user:` also takes. */
async function namesKeptOff(records: RecordStore, server: string): Promise<string[]> {
  const people = await together((await records.listRules(server)).barred, async (user) => ({
    user,
    name: (await records.loadStats(user, server).catch(skipUnreadable))?.name ?? '',
  }));
  const nameOf = toldApartById(people.filter(({ name }) => name));
  const names = people.map(({ user, name }) => (name ? fitName(nameOf(user)) : code(user)));
  const fitting = names.filter((_, index) => names.slice(0, index + 1).join(', ').length <= ROOM_FOR_NAMES);
  return fitting.length < names.length ? [...fitting, `+${names.length - fitting.length}`] : names;
}
