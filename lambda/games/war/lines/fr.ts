import { numbersIn } from '../../../door/index.ts';
import { lines as base } from '../../../kit/lines/fr.ts';
import type { WarLines } from './en.ts';

const { count } = numbersIn('fr');
const { cards } = base;

export const lines: WarLines = {
  ...base,
  commands: {
    ...base.commands,
    auto: 'se joue seule (défaut avec adversaire)',
  },
  buttons: {
    ...base.buttons,
    skip: 'Aller à la fin',
    tactics: 'Essayer la tactique',
    ending: 'On y va…',
  },
  ready: {
    ...base.ready,
    war: 'La plus forte carte gagne. À égalité, bataille.',
  },
  battle: {
    title: (battle) => `Pli ${battle}`,
    warTitle: (battle) => `Bataille ! Pli ${battle}`,
    lastTitle: (battle) => `Dernier pli : ${battle}`,
    noCardLeft: (name) => `${name} : plus de carte`,
    takes: (name, amount) => `${name} prend ${cards(amount)}`,
    biggest: (battle) => `Temps fort, au pli ${battle} :`,
  },
  final: {
    ...base.final,
    fought: (battles, wars) => `${count(battles, 'pli', 'plis')} et ${count(wars, 'bataille', 'batailles')}.`,
  },
  help: {
    ...base.help,
    war: {
      title: 'Bataille',
      pitch: 'Un duel de pur hasard, qui se joue tout seul.',
      rules: [
        'Tape `/war` et choisis dans `opponent` ton adversaire, qui appuie ensuite sur **Accepter**. Choisis-toi pour affronter l’ordinateur.',
        'Chacun a la moitié du jeu et retourne une carte. La plus forte prend les deux, et l’as bat tout. À égalité, c’est la bataille : chacun en pose quatre et la dernière décide.',
        'Le jeu se déroule tout seul, en une minute environ.',
        '🏆 Qui prend toutes les cartes gagne.',
      ],
    },
  },
};
