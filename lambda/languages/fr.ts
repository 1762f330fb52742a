import type { Lines } from './en.ts';
import { numbersIn } from './numbers.ts';

const { seconds } = numbersIn('fr');

export const lines: Lines = {
  seconds,
  forgottenName: 'Quelqu’un',
  commands: {
    snap: 'Jouer au Snap',
    stats: 'Voir les statistiques de quelqu’un sur ce serveur',
    user: 'De qui (par défaut, les tiennes)',
    leaderboard: 'Voir les meilleurs de ce serveur',
    help: 'Comment jouer',
    forget: 'Effacer tes statistiques, et ton nom des replays',
    settings: 'Voir ou changer les réglages de ce serveur (il faut Gérer le serveur)',
    period: 'Quelle période (par défaut, celle de chaque liste)',
    reset: 'Vider le classement, ou en retirer quelqu’un (il faut Gérer le serveur)',
    resetUser: 'Qui retirer (par défaut, tout le monde)',
    game: 'Les listes de quel jeu (par défaut, un aperçu)',
    resetList: 'Quelles listes vider (par défaut, toutes sauf les titres)',
    shout: 'Crier Snap !',
    board: 'Déplacer la table en bas du salon',
    stop: 'Arrêter la partie de ce salon. Si tu y joues, tu abandonnes',
  },
  buttons: {
    cancel: 'Annuler',
    rematch: 'Revanche',
    replay: 'Revoir',
    transcript: 'Transcription',
    erase: 'Effacer mes données',
    reset: 'Réinitialiser',
    snap: 'Snap !',
    resume: 'Reprendre',
    stuck: 'Appuie si ça bloque',
  },
  lobby: {
    seat: (seat) => `Joueur ${seat}`,
  },
  permissions: {
    UseExternalApps: 'Utiliser des applications externes',
    SendMessages: 'Envoyer des messages',
    SendMessagesInThreads: 'Envoyer des messages dans les fils',
    EmbedLinks: 'Intégrer des liens',
  },
  final: {
    title: 'Partie terminée',
    wins: (name) => `${name} gagne !`,
    ahead: (name) => `${name} menait.`,
    tie: 'Égalité.',
    series: (scores) => `Série : ${scores}`,
    seed: 'Graine',
    fingerprint: 'Empreinte',
  },
  notices: {
    cancelled: 'Partie annulée',
    declined: 'Défi refusé',
    lapsed: 'Défi expiré',
    playAgain: (command) => `Tape ${command} pour jouer.`,
    moving: 'La table arrive ici…',
    moved: 'Cette partie continue dans un autre message.',
    closed: 'Partie close',
    previews: 'Rien dessous ? Active les aperçus de liens.',
    private:
      'Discord n’a montré ceci qu’à toi, on ne peut donc pas y jouer. Le mode lent, AutoMod ou tes permissions peuvent en être la cause. Essaie un autre salon, ou demande à un admin.',
    pausedTitle: 'En pause',
    paused:
      'Personne n’a appuyé depuis un moment. Les cartes sont à l’abri. Appuie sur **Reprendre** pour continuer.',
    abandoned: 'Partie expirée',
  },
  replies: {
    badOption: (name, allowed) => `\`${name}\` doit être ${allowed}. Réessaie.`,
    range: (min, max) => `un nombre entier de ${min} à ${max}`,
    oneOf: (choices) => `l’une de ces valeurs : ${choices}`,
    someone: 'une personne',
    transcript:
      'Voici la partie en texte (en anglais) et son enregistrement, dont `snapwar replay` vérifie la donne.',
    confirmForget:
      'Effacer tes statistiques sur tous les serveurs, et ton nom des replays et des parties au tour par tour ? Cela retire aussi tes défis ouverts et rétablit tes mentions. C’est définitif.',
    forgotten:
      'C’est fait. Tes statistiques sont effacées, ainsi que ton nom dans les replays et les parties au tour par tour.',
    whatStays: [
      '**Ce qui reste**',
      '- Les messages déjà publiés, comme les tables et les résultats partagés. Un modérateur peut les supprimer.',
      '- Les transcriptions que quelqu’un a téléchargées.',
      '- Ton identifiant dans les replays (30 jours), et dans les parties en cours et les listes de parties récentes jusqu’à leur expiration. Une course, une fête ou une partie de War en cours affiche ton nom jusqu’à sa fin.',
      '- Ton identifiant sur un serveur qui t’exclut de ses classements.',
    ].join('\n'),
    kept: 'Rien n’a été effacé.',
    privateBoard: (permission) =>
      `Ici, personne d’autre ne verrait la table, car tu n’as pas la permission ${permission}. Demande qu’on m’ajoute au serveur, ou joue en message privé.`,
    silenced: (when) =>
      `Discord me fait attendre ; les cartes sont à l’abri. Appuie de nouveau ensuite.\nFin de l’attente : ${when}`,
    reset: 'C’est fait. Cette personne n’est plus au classement.',
    newSeason: 'C’est fait. Une nouvelle saison commence.',
    shouted: 'Envoyé. Si ça compte, la table le montrera.',
    tooLate: 'Trop tard : ce tour était fini. Ça ne te coûte rien.',
    justMoved: (link) =>
      `La table vient d’être déplacée : ${link}\nPendant une minute, seuls l’hôte et la modération peuvent la déplacer.`,
    resumed: 'La partie était en pause, elle reprend.',
    notDealing: 'Aucune carte n’est retournée pour l’instant. Crie quand tu en vois deux de même valeur.',
    stopped: 'La partie est arrêtée.',
    lobbyOpen: (link) => `Une table attend des joueurs ici : ${link}\nPrends-y une place.`,
    busy: (link) =>
      `Il y a déjà une partie dans ce salon : ${link}\nSon hôte peut l’arrêter avec \`/snap stop\`.`,
    entered: (link) => `Tu en es : ${link}`,
    pressOnBoard: (label, link) => `Pour continuer, appuie sur **${label}** sur la table : ${link}`,
  },
  refusals: {
    over: 'Cette partie est terminée. Tape `/snap start` ou `/war` pour rejouer.',
    staleButton: 'Ce bouton ne marche plus. Utilise la table la plus récente, ou tape `/snap help`.',
    unknownCommand: 'Je ne connais pas cette commande. Tape `/snap help` pour voir la liste.',
    expired:
      'Les replays sont gardés 30 jours, et celui-ci a disparu. Tape `/snap start` ou `/war` pour rejouer.',
    overloaded: 'J’anime déjà autant de parties que possible. Réessaie dans quelques minutes.',
    tryAgain: 'Je n’ai pas pu finir à temps. Réessaie.',
    damaged:
      'Les données enregistrées sont abîmées, je n’y ai pas touché. Lance une autre partie et préviens la personne qui gère ce bot.',
    newer:
      'Ceci vient d’un Snapwar plus récent, je n’y ai pas touché. Demande à la personne qui gère ce bot de le mettre à jour.',
    mayNotReset: 'Seul quelqu’un qui peut gérer le serveur peut réinitialiser le classement.',
    mayNotSet: 'Seul quelqu’un qui peut gérer un serveur peut en voir ou changer les réglages.',
    notAllowedHere: 'Ce bot ne joue que sur les serveurs choisis par la personne qui le gère.',
    unaimed:
      'Ce bouton venait d’apparaître : j’ai pensé que tu visais le précédent. Si c’était bien lui, appuie à nouveau.',
    alreadyMoving: 'La table est déjà en route. Attends un instant.',
    mayNotStop:
      'Seul l’hôte, ou quelqu’un qui peut gérer les messages, peut arrêter la partie. Demande-leur.',
    noGame:
      'Il n’y a pas de telle partie dans ce salon. Tape `/snap start` ou `/snap party` pour en ouvrir une.',
  },
  stats: {
    title: (name) => `Statistiques de ${name}`,
    none: (name) => `${name} n’a pas encore fini de partie ici. Ouvres-en une avec \`/snap start\` !`,
    leaderboard: 'Classement',
    empty:
      'Personne n’est encore dans ce classement. Lance-toi : tape `/snap start` et gagne contre quelqu’un !',
    place: (place) => `N° ${place}`,
  },
  resets: {
    forEveryone: 'Effacer ceci pour tout le monde sur ce serveur ?',
    forOne: (name) => `Effacer ceci pour ${name} sur ce serveur ?`,
    titles: 'Les titres du mois',
    restStays:
      'Les titres, les séries, les records, le nombre de parties et les autres listes restent. Une place peut se regagner. C’est définitif.',
    listsStay: 'Toutes les listes restent, et personne d’autre ne gagne ces mois. C’est définitif.',
    done: (what) => `C’est fait. Effacé : ${what}`,
  },
  bars: {
    howTo:
      'Pour tenir quelqu’un hors des listes, tape `/snap reset user:` avec son nom et appuie sur **Écarter**.',
    keepOff: 'Écarter',
    letBack: 'Réadmettre',
    offer:
      '**Écarter** tient aussi cette personne hors de toutes les listes d’ici, jusqu’à ce que tu la réadmettes.',
    done: 'C’est fait. Cette personne peut encore jouer, mais reste hors des listes jusqu’à ce que tu la réadmettes avec `/snap reset`.',
    full: (most) =>
      `Ce serveur écarte déjà ${most} personnes de ses listes, c’est le maximum. \`/snap settings\` les montre.`,
    confirmLift: (name) => `${name} est hors des listes de ce serveur. Lui permettre de regagner une place ?`,
    notice: 'Hors des listes d’ici, sur décision d’un admin.',
    lifted: 'C’est fait. Ses parties comptent de nouveau pour les listes.',
    listed: 'Hors des listes (`/snap reset` réadmet quelqu’un) :',
  },
  settings: {
    title: 'Réglages du serveur',
    language: 'La langue des tables et des listes (par défaut, celle de l’hôte ou du serveur de communauté)',
    pace: 'Le rythme des courses et des fêtes, si l’hôte n’en choisit pas (par défaut : normal)',
    cards: 'L’aspect des cartes (par défaut, des images, si le bot en a)',
    timezone: 'Quand le jour et le mois changent (par défaut : UTC)',
    aZone: 'un fuseau horaire IANA, comme `Europe/Paris` ou `America/Toronto`',
    nextDay: (when) => `Le jour suivant commence ${when}.`,
    noPictures: 'Ce bot n’a pas d’images de cartes. Elles restent en texte tant qu’il n’en a pas reçu.',
    saved: 'Enregistré. Cela vaut dès la prochaine partie.',
    howToChange: 'Pour en changer un, tape `/snap settings` avec cette option. `default` le rétablit.',
  },
  help: {
    title: 'Comment jouer',
    choose: 'Appuie sur un jeu pour lire ses règles.',
    more: 'Plus',
    back: 'Retour',
    deal: 'L’empreinte d’une nouvelle partie fixe ses cartes. Note-la pour vérifier la donne ensuite.',
    privacy: 'Politique de confidentialité',
  },
};
