import { numbersIn } from '../../../door/index.ts';
import { lines as base } from '../../../kit/lines/es.ts';
import type { WarLines } from './en.ts';

const { count } = numbersIn('es');
const { cards } = base;

export const lines: WarLines = {
  ...base,
  commands: {
    ...base.commands,
    auto: 'se juega sola (por defecto con rival)',
  },
  buttons: {
    ...base.buttons,
    skip: 'Saltar al final',
    tactics: 'Probar táctica',
    ending: 'Saltando…',
  },
  ready: {
    ...base.ready,
    war: 'Gana la carta más alta. Si hay empate, hay guerra.',
  },
  battle: {
    title: (battle) => `Batalla ${battle}`,
    warTitle: (battle) => `¡Guerra! Batalla ${battle}`,
    lastTitle: (battle) => `Última batalla: ${battle}`,
    noCardLeft: (name) => `${name}: sin cartas`,
    takes: (name, amount) => `${name} gana ${cards(amount)}`,
    biggest: (battle) => `Lo mejor, en la batalla ${battle}:`,
  },
  final: {
    ...base.final,
    fought: (battles, wars) =>
      `${count(battles, 'batalla', 'batallas')} y ${count(wars, 'guerra', 'guerras')}.`,
  },
  help: {
    ...base.help,
    war: {
      title: 'Guerra',
      pitch: 'Un duelo de pura suerte, que se juega solo.',
      rules: [
        'Escribe `/war` y elige en `opponent` a tu rival, que luego pulsa **Aceptar**. Elígete a ti para jugar contra la máquina.',
        'Cada uno tiene media baraja y voltea una carta. La más alta se lleva las dos, y el as es la mayor. Un empate es guerra: cada uno pone cuatro más y decide la última.',
        'Se juega sola en un minuto, más o menos.',
        '🏆 Gana quien se lleve todas las cartas.',
      ],
    },
  },
};
