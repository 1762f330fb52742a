import { numbersIn } from '../../../door/index.ts';
import { lines as base } from '../../../kit/lines/fr.ts';
import type { PartyLines } from './en.ts';

const { count } = numbersIn('fr');

export const lines: PartyLines = {
  ...base,
  commands: {
    ...base.commands,
    party: 'Lancer une partie ouverte à tout le salon',
    partyRounds: 'Nombre de tours (40 par défaut)',
    partyRule: 'Ce qu’il faut repérer (par défaut pair : deux de même valeur)',
  },
  buttons: {
    ...base.buttons,
    score: 'Mon score',
  },
  party: {
    aRule: 'l’une des règles proposées pendant la saisie, comme `run` ou `today`',
    todaysRule: 'la règle du défi du jour',
    otherRules:
      'Ajoute `rule:` pour jouer avec l’une des 28 règles du défi, ou `rule:today` pour celle du jour.',
    rule: (match) =>
      `Tout le monde peut jouer, à n’importe quel tour. Quand tu vois ${match}, **Snap !** rapporte de 50 à 100 points : plus c’est tôt, plus ça paie. Une erreur coûte 100.`,
    unranked: (rounds) => `Hors classement : il faut au moins ${rounds} tours.`,
    playing: (amount) => `${amount} en jeu`,
    late: (amount) => `${amount} trop tard`,
    nobody: 'Personne ne marque.',
    right: (amount, time) => `${count(amount, 'juste', 'justes')} · record ${time}`,
    wrong: (amount, points) => `${count(amount, 'erreur', 'erreurs')} · ${points} par cri`,
    played: (amount) => `${count(amount, 'personne a', 'personnes ont')} joué.`,
    score: (points, place, people) => `Tes points : **${points}**. Ta place : **${place}** sur ${people}.`,
    noScoreYet: 'Tu n’as pas encore de score. Tu entres en jeu dès ton premier cri, une fois ce tour fini.',
    noScore: 'Tu n’as pas crié dans cette partie, tu n’as donc pas de score.',
    full: (most) =>
      `Tu n’as pas de score, car seules les ${most} premières personnes à appuyer sont comptées.`,
    open: 'ouvert à tous',
    noMatch: 'Pas de paire !',
    early: (amount) => `${amount} trop tôt`,
  },
  invitation: {
    title: 'C’est la fête !',
    text: (minutes) =>
      `Le Snap pour tout le salon. La fête commence ${minutes} minutes après la première arrivée. Amène du monde !`,
    join: 'Rejoindre',
    starts: (when) => `Début ${when}`,
    lapsed: 'Cette invitation a expiré. `/snap party` lance une fête à tout moment.',
  },
  refusals: {
    ...base.refusals,
    notInParty: 'Seul l’hôte, ou quelqu’un qui a déjà crié dans cette partie, peut faire cela.',
  },
  help: {
    ...base.help,
    party: {
      title: 'Fête',
      pitch: 'Le Snap pour tout le salon, aux points.',
      rules: [
        'Tape `/snap party`. Pas d’inscription : tout le monde peut jouer, à n’importe quel tour.',
        'Chaque tour montre quatre cartes. Quand deux ont la même valeur, appuie sur **Snap !** Qui voit juste gagne de 50 à 100 points : plus c’est tôt, plus ça paie. Une erreur coûte 100.',
        '🏆 Qui a le plus de points après le dernier tour gagne.',
      ],
    },
  },
};
