import fc from 'fast-check';
import { expect, test } from 'vitest';
import { slashCommands } from '../../lambda/slash-commands.ts';
import { suggest } from '../../playground/completion.ts';
import { parseCommand } from '../../playground/typed-command.ts';

const COMMANDS = await slashCommands();

const PEOPLE = ['Bob', 'Sue', 'Sue Ann', 'Snapwar'].map((name, id) => ({
  id: String(id),
  name,
  isHere: id !== 2,
}));
const [BOB, SUE, SUE_ANN] = PEOPLE;

const subcommand = (name, ...options) => ({ type: 1, name, options });
const number = (name, min_value, max_value) => ({ type: 4, name, min_value, max_value });
const choice = (name, ...values) => ({
  type: 3,
  name,
  choices: values.map((value) => ({ name: value, value })),
});
/** Every kind of option, in commands that stay the same as the bot's own grow. */
const SAMPLES = [
  {
    name: 'snap',
    options: [
      subcommand(
        'start',
        number('players', 2, 7),
        number('rounds', 1, 1000),
        choice('mode', 'race', 'classic', 'watch'),
        choice('pace', 'fast', 'relaxed'),
      ),
      subcommand('shout'),
      subcommand('stop'),
      subcommand('settings', choice('language', 'de', 'pt-BR'), { type: 5, name: 'big-cards' }),
    ],
  },
  { name: 'war', options: [{ type: 6, name: 'opponent', required: true }, choice('mode', 'auto')] },
];

const parse = (text, commands = SAMPLES) => parseCommand(text, commands, PEOPLE);
const completions = (text, commands = SAMPLES) =>
  suggest(text, commands, PEOPLE, BOB).map((suggestion) => suggestion.text);

test.each([
  ['/snap shout', 'snap', 'shout', {}],
  ['/snap start players:4 rounds:200', 'snap', 'start', { players: 4, rounds: 200 }],
  ['  /Snap  START Rounds: 9 mode:Watch ', 'snap', 'start', { rounds: 9, mode: 'watch' }],
  ['/snap start relaxed 3 50', 'snap', 'start', { pace: 'relaxed', players: 3, rounds: 50 }],
  ['/snap start players=4, rounds = 9', 'snap', 'start', { players: 4, rounds: 9 }],
  ['/snap start rounds 4 --pace fast', 'snap', 'start', { rounds: 4, pace: 'fast' }],
  ['/snap settings pt-br big-cards:False', 'snap', 'settings', { language: 'pt-BR', 'big-cards': false }],
  ['/war @Sue', 'war', undefined, { opponent: SUE }],
  ['/war opponent:sue', 'war', undefined, { opponent: SUE }],
  ['/war @Sue Ann', 'war', undefined, { opponent: SUE_ANN }],
])('reads %j', (text, name, subcommand, options) => {
  expect(parse(text)).toEqual({ name, subcommand, options });
});

test.each([
  ['hello', 'That is not a command. Type / to see them all.'],
  ['/snap', 'That is not a command.'],
  ['/warp', 'That is not a command.'],
  ['/snap start players:8', 'players must be a whole number from 2 to 7.'],
  ['/snap start rounds:1.5', 'rounds must be a whole number from 1 to 1000.'],
  ['/snap start mode:', 'mode must be race, classic or watch.'],
  ['/snap start players:2 players:3', 'players is given twice.'],
  ['/snap start constructor:3', '/snap start takes only players, rounds, mode and pace.'],
  ['/snap start player=4', '"player=4" fits no option.'],
  ['/snap start quickly', '"quickly" fits no option.'],
  ['/snap start rounds=1,000', 'rounds must be a whole number'],
  ['/war rival:Sue', '"rival:Sue" fits no option. /war takes only opponent and mode.'],
  ['/snap shout now', '/snap shout takes no options.'],
  ['/war', 'opponent must be someone here, such as @Sue or @Snapwar.'],
  ['/war @Suet', 'opponent must be someone here'],
])('refuses %j', (text, problem) => {
  expect(parse(text)).toContain(problem);
});

test.each([
  ['', []],
  ['/snap st', ['/snap start ', '/snap stop ']],
  ['/snap settings big-cards:t', ['/snap settings big-cards:true ']],
  ['/sh', ['/snap shout ']],
  ['/snap shout', []],
  ['/snap start p', ['/snap start players:', '/snap start pace:']],
  ['/snap start players:2 p', ['/snap start players:2 pace:']],
  ['/snap start mode:w', ['/snap start mode:watch ']],
  ['/snap start players:9 ', []],
  ['/war ', ['/war @Sue ', '/war @Snapwar ', '/war @Bob ', '/war @Sue Ann ', '/war mode:']],
  ['/war sn', ['/war @Snapwar ']],
  ['/war @Sue ', ['/war @Sue mode:']],
])('completes %j', (text, expected) => {
  expect(completions(text)).toEqual(expected);
});

test("taking suggestions for the bot's commands never leads to a wrong one, only to an unfinished one", () => {
  fc.assert(
    fc.property(fc.array(fc.nat(), { minLength: 1, maxLength: 12 }), (picks) => {
      let text = '/';
      for (const pick of picks) {
        const offered = completions(text, COMMANDS);
        text = offered[pick % offered.length] ?? text;
      }
      const isUnfinished = text.endsWith(':');
      expect(typeof parse(text, COMMANDS)).toBe(isUnfinished ? 'string' : 'object');
    }),
  );
});
