import type { TurnLines } from './en.ts';

export const lines: TurnLines = {
  clock: {
    waitsFor: (names) => `On attend ${names}`,
    lastCall: (when) => `Dernier appel : ${when}`,
    claim: (when) => `Réclamer : ${when}`,
    lapses: (when) => `Expire : ${when}`,
  },
  notices: {
    yourMove: (game, link) => `À toi de jouer en ${game} : ${link}`,
    lastCall: (game, link, when) =>
      `Dernier appel en ${game} : ${link}\nSi tu ne joues pas, ton adversaire pourra réclamer la victoire ${when}.`,
    howToFind: 'Plateau introuvable ? Retape le défi, dans n’importe quel salon.',
    howToMute: '`/snap games` pour les couper.',
  },
  claims: {
    button: 'Réclamer',
    yourMove: 'C’est à toi de jouer. Tu ne peux réclamer que si la partie attend quelqu’un d’autre.',
    lastCallFrom: (when) =>
      `Ton adversaire a 12 heures. Ensuite, **Réclamer** lui envoie un dernier appel : ${when}`,
    winFrom: (when) => `Le dernier appel est parti. Sans coup joué, tu gagnes avec **Réclamer** : ${when}`,
    onItsWay: 'Le dernier appel est en route.',
    wasAway: (when) =>
      `J’ai été injoignable un moment, et ce temps ne compte pas. Tu gagnes avec **Réclamer** : ${when}`,
  },
  list: {
    command: 'Lister tes parties et les défis ouverts, ou couper leurs mentions',
    title: 'Tes parties',
    yourMove: 'À toi de jouer',
    theirMove: 'En attente des autres',
    open: 'Défis ouverts',
    none: 'Tu n’as aucune partie au tour par tour ici. Tape `/war` pour défier n’importe qui.',
    more: (amount) => `Et ${amount} de plus.`,
    mute: 'Couper les mentions',
    unmute: 'Rétablir les mentions',
    muted: 'Coupé sur tous les serveurs : seul un dernier appel te mentionne.',
    anyone: 'ouvert à tous',
  },
  stopping: {
    which: 'Quelle partie faut-il arrêter ? Si tu y joues, tu abandonnes.',
    button: (number) => `Arrêter ${number}`,
    notYours: 'Seuls ses joueurs, ou quelqu’un qui peut gérer les messages, peuvent arrêter une partie ici.',
  },
};
