import type { CommandData, Person } from '../standin/shapes.ts';
import type { Definition } from './protocol.ts';

const SUBCOMMAND = 1;
const INTEGER = 4;
const BOOLEAN = 5;
export const USER = 6;
/** Discord's `players:`, and what people type for it: `players=`, `players ` and `--players `. */
const LABEL = /^(?:--)?(\w[\w-]*)(?: ?[:=] ?| |$)/;

export type Options = NonNullable<CommandData['options']>;
type Value = string | number | boolean;

/** Something that can be run: a command, or one of its subcommands. */
export interface Runnable extends Definition {
  /** Such as `/snap start`. */
  title: string;
}

export function runnables(commands: readonly Definition[]): Runnable[] {
  return commands.flatMap((command) => {
    const subcommands = command.options?.filter(({ type }) => type === SUBCOMMAND) ?? [];
    if (subcommands.length === 0) return { ...command, title: `/${command.name}` };
    return subcommands.map((subcommand) => ({ ...subcommand, title: `/${command.name} ${subcommand.name}` }));
  });
}

/** The command that `text` begins with, and the rest of the text. */
export function splitCommand(text: string, commands: readonly Definition[]): [Runnable, string] | undefined {
  const tidy = text.trimStart().replace(/\s+/g, ' ');
  const command = runnables(commands).find(({ title }) => startsWithWords(tidy, title));
  return command && [command, tidy.slice(command.title.length)];
}

/** Reads `/snap start players:4` or `/war @Sue`, or says what is wrong, as Discord's own form would. */
export function parseCommand(
  text: string,
  commands: readonly Definition[],
  people: Person[],
): CommandData | string {
  const split = splitCommand(text, commands);
  if (!split) return 'That is not a command. Type / to see them all.';
  const [command, rest] = split;
  const options = readOptions(rest, command, people);
  if (typeof options === 'string') return options;
  const missing = command.options?.find(({ name, required }) => required && !(name in options));
  if (missing) return expectation(missing, people);
  return commandData(command, options);
}

export function commandData({ title }: Runnable, options: Options): CommandData {
  const [name = '', subcommand] = title.slice(1).split(' ');
  return { name, subcommand, options };
}

/** A value typed without its option's name goes to the first free option that it suits. */
export function readOptions(text: string, command: Runnable, people: Person[]): Options | string {
  const known = command.options ?? [];
  const options: Options = {};
  let rest = text.trim();
  while (rest) {
    const [label = '', name] = LABEL.exec(rest.toLowerCase()) ?? [];
    const named = known.find((option) => option.name === name);
    if (named && named.name in options) return `${name} is given twice.`;
    if (named) rest = rest.slice(label.length);
    const free = named ? [named] : known.filter((option) => !(option.name in options));
    const [fit] = free.flatMap((option) => readValue(rest, option, people) ?? []);
    if (!fit) {
      const likeliest = free.find(({ required }) => required || known.length === 1);
      const meant = named ?? (/[:=]/.test(label) ? undefined : likeliest);
      return meant ? expectation(meant, people) : stray(rest, command);
    }
    options[fit.name] = fit.value;
    rest = rest.slice(fit.length).replace(/^,? ?/, '');
  }
  return options;
}

/** The values that an option offers, if it takes no others. */
export function choicesOf({
  type,
  choices,
}: Definition): readonly { name: string; value: Value }[] | undefined {
  return type === BOOLEAN ? [true, false].map((value) => ({ name: String(value), value })) : choices;
}

function readValue(text: string, option: Definition, people: Person[]) {
  const { name, type, min_value = -Infinity, max_value = Infinity } = option;
  const choices = choicesOf(option);
  if (type === USER) {
    const bare = text.replace(/^@/, '');
    const [person] = people
      .filter((one) => startsWithWords(bare, one.name))
      .sort((a, b) => b.name.length - a.name.length);
    return person && { name, value: person, length: text.length - bare.length + person.name.length };
  }
  const [word = ''] = text.split(/ |,(?!\d)/);
  let value: Value | undefined = word || undefined;
  if (choices)
    value = choices.find((choice) => String(choice.value).toLowerCase() === word.toLowerCase())?.value;
  else if (type === INTEGER) {
    const number = /^-?\d+$/.test(word) ? Number(word) : Number.NaN;
    value = number >= min_value && number <= max_value ? number : undefined;
  }
  return value === undefined ? undefined : { name, value, length: word.length };
}

function expectation(option: Definition, people: Person[]): string {
  const { name, type, min_value, max_value } = option;
  const choices = choicesOf(option);
  if (type === USER)
    return `${name} must be someone here, such as @${people[1]?.name} or @${people.at(-1)?.name}.`;
  if (choices) return `${name} must be ${either(choices.map(({ value }) => String(value)))}.`;
  if (type === INTEGER) return `${name} must be a whole number from ${min_value} to ${max_value}.`;
  return `${name} needs a value.`;
}

function stray(text: string, { title, options = [] }: Runnable): string {
  if (options.length === 0) return `${title} takes no options.`;
  const names = new Intl.ListFormat('en-GB').format(options.map(({ name }) => name));
  return `"${text.split(' ')[0]}" fits no option. ${title} takes only ${names}.`;
}

function either(words: string[]): string {
  return new Intl.ListFormat('en-GB', { type: 'disjunction' }).format(words);
}

function startsWithWords(text: string, words: string): boolean {
  return `${text} `.toLowerCase().startsWith(`${words} `.toLowerCase());
}
