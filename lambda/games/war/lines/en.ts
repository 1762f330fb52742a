import { numbersIn } from '../../../door/index.ts';
import { lines as base } from '../../../kit/lines/en.ts';

const { count } = numbersIn('en');
const { cards } = base;

/** Those under `ready` and `battle` must fit one row of a phone. */
export const lines = {
  ...base,
  commands: {
    ...base.commands,
    auto: 'it plays itself (default with an opponent)',
  },
  buttons: {
    ...base.buttons,
    skip: 'Skip to end',
    tactics: 'Try tactics',
    ending: 'Skipping…',
  },
  ready: {
    ...base.ready,
    war: 'The higher card wins. A tie means war.',
  },
  battle: {
    title: (battle: number): string => `Battle ${battle}`,
    warTitle: (battle: number): string => `War! Battle ${battle}`,
    lastTitle: (battle: number): string => `Last battle: ${battle}`,
    noCardLeft: (name: string): string => `${name}: no card left`,
    takes: (name: string, amount: number): string => `${name} takes ${cards(amount)}`,
    biggest: (battle: number): string => `Highlight, from battle ${battle}:`,
  },
  final: {
    ...base.final,
    fought: (battles: number, wars: number): string =>
      `${count(battles, 'battle', 'battles')} and ${count(wars, 'war', 'wars')}.`,
  },
  help: {
    ...base.help,
    war: {
      title: 'War',
      pitch: 'A duel of pure luck, which plays itself.',
      rules: [
        'Type `/war` and choose an `opponent`, who then presses **Accept**. Choose yourself to play the computer.',
        'Each of you has half the deck, and turns up a card. The higher takes both, and the Ace is highest. A tie means war: each lays four more, and the last decides.',
        'It plays itself in about a minute.',
        '🏆 Whoever takes all the cards wins.',
      ],
    },
  },
};

export type WarLines = typeof lines;
