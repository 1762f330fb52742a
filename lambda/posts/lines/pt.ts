import type { PostLines } from './en.ts';

export const lines: PostLines = {
  commands: {
    posts: 'Veja ou defina a mensagem diária e a festa semanal (requer Gerenciar servidor)',
    hour: 'Publique todo dia neste canal, nesta hora do servidor, de 0 a 23',
    party: 'O dia da festa semanal, ou off',
    partyHour: 'A hora da festa semanal, de 0 a 23',
    turn: 'Desative todas as publicações',
  },
  permissions: {
    ViewChannel: 'Ver canal',
    SendMessages: 'Enviar mensagens',
    SendMessagesInThreads: 'Enviar mensagens em tópicos',
    EmbedLinks: 'Inserir links',
  },
  refusals: {
    mayNotSet: 'Só quem pode Gerenciar servidor pode ver ou mudar as publicações de um servidor.',
    noToken:
      'Este bot não está configurado para publicar. Quem o administra precisa dar a ele `DISCORD_BOT_TOKEN` e, na AWS, implantá-lo com `SCHEDULED_POSTS=true`.',
    notMember: (link) =>
      `Só posso publicar em um servidor do qual faço parte. [Adicione-me a este servidor](<${link}>) e repita o comando.`,
    lacks: (permissions) =>
      `Não posso publicar neste canal. Preciso de: **${permissions}**. Permita isso para mim e repita o comando.`,
    offAlone: 'Use `turn:off` sem nenhuma outra opção.',
    needsHour: 'As publicações estão desativadas. Informe também `hour`, como em `/snap posts hour:9`.',
    needsPartyDay: 'Informe também o dia da festa, como em `/snap posts party:friday party-hour:20`.',
    needsPartyHour: 'Informe também a hora da festa, como em `/snap posts party:friday party-hour:20`.',
  },
  status: {
    on: 'Publicações ativadas',
    off: 'Publicações desativadas',
    stopped: 'Publicações interrompidas',
    howToTurnOn:
      'Para ter uma mensagem toda manhã, digite `/snap posts hour:9` no canal desejado. Acrescente `party:friday party-hour:20` para uma festa semanal.',
    howToChange: '`/snap posts turn:off` as desativa.',
    morning: (channel, time) => `**Mensagem diária:** ${time}, em ${channel}`,
    party: (weekday, time) => `**Festa semanal:** ${weekday}, ${time}`,
    noParty: '**Festa semanal:** nenhuma. Marque uma com `party` e `party-hour`.',
    zone: (zone) => `Os horários são de ${zone}. \`/snap settings\` muda isso.`,
    next: (when) => `Próxima publicação: ${when}`,
    posting: 'A mensagem de hoje está a caminho.',
    retrying: (when) => `O Discord ainda não aceitou a mensagem de hoje. Próxima tentativa: ${when}`,
    resting: 'Ninguém joga há uma semana, então as publicações param até alguém jogar.',
    badToken:
      'O Discord recusa o token deste bot. As publicações voltam quando quem o administra trocar o token.',
    stoppedAt: (when) => `Interrompidas: ${when}. Para reativá-las, digite \`/snap posts\` com \`hour\`.`,
  },
  reasons: {
    channelGone: 'O canal foi excluído.',
    noAccess: 'Não vejo o canal. Preciso estar neste servidor e ter Ver canal lá.',
    noPermission: 'No canal, me falta Enviar mensagens ou Inserir links.',
    threadLocked: 'O tópico está trancado.',
  },
  morning: {
    challenges: 'Desafios abertos',
    more: (amount) => `${amount} a mais: \`/snap games\``,
    party: 'Festa semanal',
  },
};
