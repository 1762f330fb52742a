import { numbersIn } from '../../../door/index.ts';
import { lines as base } from '../../../kit/lines/fr.ts';
import type { DailyLines } from './en.ts';

const { count, plural } = numbersIn('fr');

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
    rule: (match) => `Appuie sur **Snap !** si tu vois **${match}**. Sinon, sur **Passer**.`,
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
    empty: 'Personne n’a encore fini le Snap du jour ici. À toi de commencer !',
    shared: 'Tu as déjà partagé ce résultat.',
    tooOld: 'Cet essai datait d’un jour précédent. Voici celui d’aujourd’hui.',
    lists: 'Les listes du défi : aujourd’hui, hier, et les points de ce mois et du précédent',
    before: (card) => `Si cette carte était ${card} :`,
    labelled: (label, value) => `${label} : **${value}**`,
    ownCards: 'Chacun a 20 tours, avec ses propres cartes.',
    forgiven: (slowest, counted) => `Tour le plus lent : ${slowest}, compté ${counted}`,
    placed: (place) => `nº ${place}`,
    latest: 'Dernier temps',
    fastestEver: 'Meilleur temps',
    tooOldToShare: 'Ce résultat date d’un jour précédent et ne peut plus être partagé.',
    replaced: 'Cet entraînement a été remplacé par un plus récent.',
    notPlayed: 'Tu n’as pas encore joué le Snap du jour.',
    hasPlayed: 'Tu as joué le Snap du jour.',
  },
  unlisted: {
    keptOff: 'Hors classement : un admin t’exclut des listes de ce serveur.',
    reset: 'Hors classement : un admin a remis la liste à zéro après le début de cet essai.',
    forgotten: 'Hors classement : tu as effacé tes stats après le début de cet essai.',
    other: 'Hors classement : les listes t’étaient fermées lors de cet essai.',
    beyond: 'Hors du top 100',
  },
  streak: {
    forgiven: 'Un jour manqué a été pardonné.',
    ended: (days) => `Ta série de ${days} a pris fin.`,
    lapses: (when) => `Si tu ne rejoues pas, elle prend fin ${when}.`,
    server: 'Série du serveur',
  },
  monthly: {
    points: (amount, shown) => `${shown} ${plural(amount, 'point', 'points')}`,
    counting: (days) =>
      `Tes 15 meilleurs jours comptent. Tu en as ${days}, donc le prochain compte en entier.`,
    toBeat: (points) => `Tes 15 meilleurs jours comptent. Un jour de plus doit dépasser ${points}.`,
    rule: 'Points des 15 meilleurs jours de chacun. ⭐ 20 jours joués.',
    champions: 'Palmarès',
    champion: 'Titre du mois',
    settles: (when) => `Le mois sera clos ${when}.`,
    empty: (month) =>
      `Personne n’est classé ici au défi pour ${month}. Tape \`/snap daily\` pour jouer celui du jour.`,
  },
  morning: {
    rule: (match) => `Aujourd’hui, Snap ! si tu vois **${match}**.`,
    players: (amount, shown) => `${shown} ${plural(amount, 'personne a', 'personnes ont')} joué.`,
  },
  help: {
    ...base.help,
    daily: {
      title: 'Quotidien',
      pitch: 'Vingt tours en solo, à ton rythme, avec une nouvelle règle chaque jour.',
      rules: [
        'Tape `/snap daily` pour voir la règle du jour. La partie n’est visible que par toi. Réponds à 20 tours par **Snap !** si la règle est remplie, sinon par **Passer**.',
        'Tu as un essai par jour. Le jour change à minuit UTC, ou dans le fuseau horaire du serveur. Retape la commande pour reprendre ton essai ou voir ton résultat. L’**Entraînement** est illimité.',
        '🏆 Le temps total le plus court gagne. Une erreur ajoute 10s, et un tour compte 30s au plus. Ton tour le plus lent est pardonné : il compte comme la médiane des autres. Une série pardonne un jour manqué sur sept.',
        '👑 Un essai rapporte 6000 ÷ (60 + secondes) points, et tes 15 meilleurs jours font ton mois. Si au moins deux personnes ont joué, la première du mois gagne le titre du serveur. Jouer 20 jours vaut une ⭐.',
      ],
    },
  },
};
