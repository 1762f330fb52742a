import type { PostLines } from './en.ts';

export const lines: PostLines = {
  commands: {
    posts: 'Voir ou régler le message du matin et la fête de la semaine (il faut Gérer le serveur)',
    hour: 'Publier chaque jour dans ce salon à cette heure du serveur, de 0 à 23',
    party: 'Le jour de la fête de la semaine, ou off',
    partyHour: 'L’heure de la fête de la semaine, de 0 à 23',
    turn: 'Désactiver toutes les publications',
  },
  permissions: {
    ViewChannel: 'Voir le salon',
    SendMessages: 'Envoyer des messages',
    SendMessagesInThreads: 'Envoyer des messages dans les fils',
    EmbedLinks: 'Intégrer des liens',
  },
  refusals: {
    mayNotSet: 'Seul quelqu’un qui peut gérer un serveur peut en voir ou changer les publications.',
    noToken:
      'Ce bot n’est pas configuré pour publier. La personne qui le gère doit lui donner `DISCORD_BOT_TOKEN` et, sur AWS, le déployer avec `SCHEDULED_POSTS=true`.',
    notMember: (link) =>
      `Je ne peux publier que sur un serveur dont je suis membre. [Ajoute-moi à ce serveur](<${link}>), puis retape la commande.`,
    lacks: (permissions) =>
      `Je ne peux pas publier dans ce salon. Il me manque : **${permissions}**. Accorde-le-moi, puis retape la commande.`,
    offAlone: 'Donne `turn:off` sans autre option.',
    needsHour: 'Les publications sont désactivées. Donne aussi `hour`, comme dans `/snap posts hour:9`.',
    needsPartyDay: 'Donne aussi le jour de la fête, comme dans `/snap posts party:friday party-hour:20`.',
    needsPartyHour: 'Donne aussi l’heure de la fête, comme dans `/snap posts party:friday party-hour:20`.',
  },
  status: {
    on: 'Publications activées',
    off: 'Publications désactivées',
    stopped: 'Publications arrêtées',
    howToTurnOn:
      'Pour un message chaque matin, tape `/snap posts hour:9` dans le salon voulu. Ajoute `party:friday party-hour:20` pour une fête chaque semaine.',
    howToChange: '`/snap posts turn:off` les désactive.',
    morning: (channel, time) => `**Message du matin :** ${time}, dans ${channel}`,
    party: (weekday, time) => `**Fête de la semaine :** ${weekday}, ${time}`,
    noParty: '**Fête de la semaine :** aucune. Choisis-en une avec `party` et `party-hour`.',
    zone: (zone) => `Les heures sont celles de ${zone}. \`/snap settings\` change cela.`,
    next: (when) => `Prochaine publication : ${when}`,
    posting: 'Le message du jour arrive.',
    retrying: (when) => `Discord n’a pas encore accepté le message du jour. Prochain essai : ${when}`,
    resting: 'Personne n’a joué depuis une semaine. Les publications reprendront quand quelqu’un jouera.',
    badToken:
      'Discord refuse le jeton de ce bot. Les publications reprendront quand la personne qui le gère l’aura remplacé.',
    stoppedAt: (when) => `Arrêt : ${when}. Pour les réactiver, tape \`/snap posts\` avec \`hour\`.`,
  },
  reasons: {
    channelGone: 'Le salon a été supprimé.',
    noAccess: 'Je ne vois pas le salon. Je dois être sur ce serveur et y avoir Voir le salon.',
    noPermission: 'Dans le salon, il me manque Envoyer des messages ou Intégrer des liens.',
    threadLocked: 'Le fil est verrouillé.',
  },
  morning: {
    challenges: 'Défis ouverts',
    more: (amount) => `${amount} de plus : \`/snap games\``,
    party: 'Fête de la semaine',
  },
};
