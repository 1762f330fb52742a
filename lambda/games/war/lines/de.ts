import { numbersIn } from '../../../door/index.ts';
import { lines as base } from '../../../kit/lines/de.ts';
import type { WarLines } from './en.ts';

const { count } = numbersIn('de');
const { cards } = base;

export const lines: WarLines = {
  ...base,
  commands: {
    ...base.commands,
    auto: 'läuft von selbst (Standard mit Gegner)',
  },
  buttons: {
    ...base.buttons,
    skip: 'Zum Ende',
    tactics: 'Taktik spielen',
    ending: 'Gleich vorbei…',
  },
  ready: {
    ...base.ready,
    war: 'Die höhere Karte gewinnt. Gleichstand heißt Krieg.',
  },
  battle: {
    title: (battle) => `Stich ${battle}`,
    warTitle: (battle) => `Krieg! Stich ${battle}`,
    lastTitle: (battle) => `Letzter Stich: ${battle}`,
    noCardLeft: (name) => `${name}: keine Karten`,
    takes: (name, amount) => `${name} nimmt ${cards(amount)}`,
    biggest: (battle) => `Höhepunkt, Stich ${battle}:`,
  },
  final: {
    ...base.final,
    fought: (battles, wars) => `${count(battles, 'Stich', 'Stiche')} und ${count(wars, 'Krieg', 'Kriege')}.`,
  },
  help: {
    ...base.help,
    war: {
      title: 'Krieg',
      pitch: 'Ein reines Glücksduell, das sich von selbst spielt.',
      rules: [
        'Tippe `/war` und wähle als `opponent` eine Person, die dann **Annehmen** drückt. Wähle dich selbst, um gegen den Computer zu spielen.',
        'Beide haben die Hälfte der Karten und decken eine auf. Die höhere nimmt beide; das Ass ist am höchsten. Gleichstand heißt Krieg: Beide legen vier weitere, und die letzte entscheidet.',
        'Es spielt sich in etwa einer Minute von selbst.',
        '🏆 Wer alle Karten holt, gewinnt.',
      ],
    },
  },
};
