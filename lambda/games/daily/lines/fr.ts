import { numbersIn } from '../../../door/index.ts';
import { lines as base } from '../../../kit/lines/fr.ts';
import type { DailyLines } from './en.ts';

const { count } = numbersIn('fr');

export const lines: DailyLines = {
  ...base,
  commands: {
    ...base.commands,
    daily: 'Jouer les 20 tours du jour, en solo et à ton rythme',
  },
  buttons: {
    ...base.buttons,
    pass: 'Passer',
    practice: 'Entraînement',
    share: 'Partager',
    play: 'Jouer',
    today: 'Essai du jour',
    nextMistake: 'Erreur suivante',
  },
  flip: {
    title: (number, flips) => `Tour ${number}/${flips}`,
    first: 'Le chrono tourne.',
    right: 'Précédent : juste',
    wrong: (penalty) => `Précédent : faux, ${penalty}`,
    match: 'Règle remplie',
    noMatch: 'Règle non remplie',
  },
  daily: {
    title: 'Snap du jour',
    time: (ms) => `${(ms / 1000).toFixed(1).replace('.', ',')}s`,
    rule: (match) =>
      `Des cartes sont retournées 20 fois. Appuie sur **Snap !** si tu vois **${match}**. Sinon, sur **Passer**.`,
    scoring:
      'Le temps total le plus court gagne, et chaque erreur ajoute 10s. **Lancer** démarre ton seul essai du jour.',
    uncounted: 'L’entraînement ne compte pas.',
    mistakes: (amount) => count(amount, 'erreur', 'erreurs'),
    place: 'Place du jour',
    placeYesterday: 'Place d’hier',
    best: 'Record de la règle',
    streak: 'Série',
    longest: 'Meilleure série',
    played: 'Jours joués',
    days: (amount) => count(amount, 'jour', 'jours'),
    next: (when) => `Prochain défi : ${when}`,
    nextIsOpen: 'Le défi suivant est ouvert.',
    fastest: 'Les plus rapides du jour',
    yesterday: 'Victoire d’hier',
    empty: 'Personne n’a encore fini le défi du jour ici. À toi de commencer !',
    shared: 'Tu as déjà partagé ce résultat.',
    tooOld: 'Cet essai datait d’un jour précédent. Voici celui d’aujourd’hui.',
  },
  help: {
    ...base.help,
    daily: {
      title: 'Quotidien',
      pitch: 'Vingt tours en solo, à ton rythme, avec une nouvelle règle chaque jour.',
      rules: [
        'Tape `/snap daily` pour voir la règle du jour. La partie n’est visible que par toi. Réponds à 20 tours par **Snap !** si la règle est remplie, sinon par **Passer**.',
        'Tu as un essai par jour, et le jour change à minuit UTC. Retape la commande pour le reprendre ou voir ton résultat. L’**Entraînement** est illimité.',
        '🏆 Le temps total le plus court gagne. Une erreur ajoute 10s, et un tour compte 30s au plus. Une série pardonne un jour manqué sur sept.',
      ],
    },
  },
};
