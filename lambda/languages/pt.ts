import type { Lines } from './en.ts';
import { numbersIn } from './numbers.ts';

const { seconds } = numbersIn('pt-PT');

export const lines: Lines = {
  seconds,
  forgottenName: 'Alguém',
  commands: {
    snap: 'Jogue Snap',
    stats: 'Veja as estatísticas de alguém neste servidor',
    user: 'De quem (padrão: as suas)',
    leaderboard: 'Veja os melhores deste servidor',
    help: 'Como jogar',
    forget: 'Apague suas estatísticas e seu nome nos replays',
    settings: 'Veja ou mude as configurações deste servidor (requer Gerenciar servidor)',
    period: 'Qual período (padrão: o de cada lista)',
    reset: 'Zere a classificação, ou tire uma pessoa dela (requer Gerenciar servidor)',
    resetUser: 'Quem tirar (padrão: todos)',
    game: 'De qual jogo (padrão: um resumo)',
    resetList: 'Quais listas zerar (padrão: todas, menos os títulos)',
    shout: 'Grite Snap!',
    board: 'Mova a mesa para o fim do canal',
    stop: 'Encerre a partida deste canal. Se você está jogando, desiste',
  },
  buttons: {
    cancel: 'Cancelar',
    rematch: 'Revanche',
    replay: 'Replay',
    transcript: 'Transcrição',
    erase: 'Apagar meus dados',
    reset: 'Zerar',
    snap: 'Snap!',
    resume: 'Continuar',
    stuck: 'Aperte se travar',
  },
  lobby: {
    seat: (seat) => `Jogador ${seat}`,
  },
  permissions: {
    UseExternalApps: 'Usar apps externos',
    SendMessages: 'Enviar mensagens',
    SendMessagesInThreads: 'Enviar mensagens em tópicos',
    EmbedLinks: 'Inserir links',
  },
  final: {
    title: 'Fim de jogo',
    wins: (name) => `${name} venceu!`,
    ahead: (name) => `${name} estava na frente.`,
    tie: 'Deu empate.',
    series: (scores) => `Série: ${scores}`,
    seed: 'Semente',
    fingerprint: 'Impressão digital',
  },
  notices: {
    cancelled: 'Partida cancelada',
    declined: 'Desafio recusado',
    lapsed: 'Desafio expirado',
    playAgain: (command) => `Digite ${command} para jogar.`,
    moving: 'A mesa está vindo para cá…',
    moved: 'Esta partida continua em outra mensagem.',
    closed: 'Partida fechada',
    previews: 'Nada abaixo? Ative a prévia de links.',
    private:
      'O Discord mostrou isto só para você, então não dá para jogar aqui. A causa pode ser o modo lento, o AutoMod ou suas permissões. Tente outro canal, ou fale com um admin.',
    pausedTitle: 'Pausado',
    paused: 'Faz tempo que ninguém aperta. As cartas estão guardadas. Aperte **Continuar** para seguir.',
    abandoned: 'Partida expirada',
  },
  replies: {
    badOption: (name, allowed) => `\`${name}\` deve ser ${allowed}. Tente de novo.`,
    range: (min, max) => `um número inteiro de ${min} a ${max}`,
    oneOf: (choices) => `um destes: ${choices}`,
    someone: 'uma pessoa',
    transcript:
      'Aqui está a partida em texto (em inglês) e seu registro. Com ele, `snapwar replay` confere a distribuição.',
    confirmForget:
      'Apagar suas estatísticas em todos os servidores e seu nome nos replays e nas partidas por turnos? Isso também retira seus desafios abertos e reativa seus avisos. Não dá para desfazer.',
    forgotten:
      'Pronto. Suas estatísticas foram apagadas, assim como seu nome nos replays e nas partidas por turnos.',
    whatStays: [
      '**O que fica**',
      '- Mensagens já publicadas, como mesas e resultados compartilhados. Um moderador pode apagá-las.',
      '- Transcrições que alguém baixou.',
      '- Seu ID de usuário nos replays (30 dias), e nas partidas em andamento e listas de partidas recentes até expirarem. Uma corrida, festa ou War em curso mostra seu nome até terminar.',
      '- Seu ID de usuário em um servidor que mantém você fora das listas.',
    ].join('\n'),
    kept: 'Nada foi apagado.',
    privateBoard: (permission) =>
      `Aqui só você veria a mesa, porque não tem a permissão ${permission}. Peça para me adicionarem ao servidor, ou jogue por mensagem direta.`,
    silenced: (when) =>
      `O Discord me mandou esperar; as cartas estão guardadas. Aperte de novo depois.\nFim da espera: ${when}`,
    reset: 'Pronto. A pessoa saiu da classificação.',
    newSeason: 'Pronto. Começou uma nova temporada.',
    shouted: 'Enviado. Se valer, a mesa vai mostrar.',
    tooLate: 'Tarde demais: essa rodada já tinha acabado. Não custou nada.',
    justMoved: (link) =>
      `A mesa acabou de mudar de lugar: ${link}\nPor um minuto, só quem organiza ou a moderação pode movê-la.`,
    resumed: 'A partida estava pausada e vai continuar.',
    notDealing: 'Nenhuma carta está sendo virada agora. Grite quando vir duas de mesmo valor.',
    stopped: 'A partida foi encerrada.',
    lobbyOpen: (link) => `Já há uma sala aberta aqui: ${link}\nEntre nela.`,
    busy: (link) =>
      `Já há uma partida neste canal: ${link}\nQuem a organiza pode encerrá-la com \`/snap stop\`.`,
    entered: (link) => `Você está dentro: ${link}`,
    pressOnBoard: (label, link) => `Para continuar, aperte **${label}** na mesa: ${link}`,
  },
  refusals: {
    over: 'Essa partida acabou. Digite `/snap start` ou `/war` para jogar outra.',
    staleButton: 'Esse botão não funciona mais. Use a mesa mais recente, ou digite `/snap help`.',
    unknownCommand: 'Não conheço esse comando. Digite `/snap help` para ver os que existem.',
    expired:
      'Os replays ficam guardados por 30 dias, e este já se foi. Digite `/snap start` ou `/war` para jogar de novo.',
    overloaded: 'Já estou com o máximo de partidas que consigo. Tente de novo em alguns minutos.',
    tryAgain: 'Não consegui terminar a tempo. Tente de novo.',
    damaged:
      'Os dados salvos estão danificados, e não mexi neles. Comece outra partida e avise quem administra o bot.',
    newer:
      'Isto foi salvo por um Snapwar mais novo, e não mexi em nada. Peça a quem administra o bot para atualizá-lo.',
    mayNotReset: 'Só quem pode Gerenciar servidor pode zerar a classificação.',
    mayNotSet: 'Só quem pode Gerenciar servidor pode ver ou mudar as configurações de um servidor.',
    notAllowedHere: 'Este bot só joga nos servidores escolhidos por quem o administra.',
    unaimed:
      'Esse botão tinha acabado de aparecer, então achei que você mirava o anterior. Se era este mesmo, aperte de novo.',
    alreadyMoving: 'A mesa já está mudando de lugar. Espere um instante.',
    mayNotStop:
      'Só quem organiza, ou alguém com Gerenciar mensagens, pode encerrar a partida. Peça a essa pessoa.',
    noGame: 'Não há uma partida assim neste canal. Digite `/snap start` ou `/snap party` para abrir uma.',
  },
  stats: {
    title: (name) => `Estatísticas de ${name}`,
    none: (name) => `${name} ainda não terminou nenhuma partida aqui. Abra uma com \`/snap start\`!`,
    leaderboard: 'Classificação',
    empty: 'Ainda não há ninguém nesta classificação. Comece: digite `/snap start` e vença outra pessoa!',
    place: (place) => `${place}º lugar`,
  },
  resets: {
    forEveryone: 'Apagar isto para todos neste servidor?',
    forOne: (name) => `Apagar isto para ${name} neste servidor?`,
    titles: 'Os títulos do mês',
    restStays:
      'Ficam os títulos, as sequências, os recordes, o número de partidas e as outras listas. Dá para conquistar um lugar de novo. Não dá para desfazer.',
    listsStay: 'Todas as listas ficam, e ninguém mais ganha esses meses. Não dá para desfazer.',
    done: (what) => `Pronto. Apagado: ${what}`,
  },
  bars: {
    howTo: 'Para deixar alguém fora das listas, digite `/snap reset user:` com o nome e aperte **Barrar**.',
    keepOff: 'Barrar',
    letBack: 'Readmitir',
    offer: '**Barrar** também deixa a pessoa fora de todas as listas daqui, até você readmiti-la.',
    done: 'Pronto. A pessoa ainda pode jogar, mas fica fora das listas até você readmiti-la com `/snap reset`.',
    full: (most) =>
      `Este servidor já barra ${most} pessoas das listas, que é o máximo. \`/snap settings\` mostra quem.`,
    confirmLift: (name) =>
      `${name} está fora das listas deste servidor. Deixar que volte a conquistar um lugar?`,
    notice: 'Fora das listas daqui, por decisão de um admin.',
    lifted: 'Pronto. As partidas da pessoa voltam a contar para as listas.',
    listed: 'Fora das listas (`/snap reset` readmite alguém):',
  },
  settings: {
    title: 'Configurações do servidor',
    language: 'O idioma de mesas e listas (padrão: o do anfitrião, ou o do servidor de comunidade)',
    pace: 'O ritmo de corridas e festas, se o anfitrião não escolher um (padrão: normal)',
    cards: 'Como as cartas aparecem (padrão: imagens, se o bot as tiver)',
    timezone: 'Quando o dia e o mês mudam (padrão: UTC)',
    aZone: 'um fuso horário da IANA, como `America/Sao_Paulo` ou `Europe/Lisbon`',
    nextDay: (when) => `O próximo dia começa ${when}.`,
    noPictures: 'Este bot não tem imagens das cartas, então elas ficam em texto até serem enviadas.',
    saved: 'Salvo. Vale a partir da próxima partida.',
    howToChange: 'Para mudar uma, digite `/snap settings` com essa opção. `default` volta ao padrão.',
  },
  help: {
    title: 'Como jogar',
    choose: 'Aperte um jogo para ver as regras.',
    more: 'Mais',
    back: 'Voltar',
    deal: 'A impressão digital de uma partida nova fixa as cartas. Anote-a para conferir a distribuição depois.',
    privacy: 'Política de privacidade',
  },
};
