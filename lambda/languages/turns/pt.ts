import type { TurnLines } from './en.ts';

export const lines: TurnLines = {
  clock: {
    waitsFor: (names) => `Esperando ${names}`,
    lastCall: (when) => `Última chamada: ${when}`,
    claim: (when) => `Pedir vitória: ${when}`,
    lapses: (when) => `Expira: ${when}`,
  },
  notices: {
    yourMove: (game, link) => `Sua vez em ${game}: ${link}`,
    lastCall: (game, link, when) =>
      `Última chamada em ${game}: ${link}\nSe você não jogar, seu adversário poderá pedir a vitória ${when}.`,
    howToFind: 'Não acha o tabuleiro? Digite o desafio de novo, em qualquer canal.',
    howToMute: '`/snap games` silencia isto.',
  },
  claims: {
    button: 'Pedir vitória',
    yourMove: 'É a sua vez. Você só pode pedir a vitória enquanto a partida espera outra pessoa.',
    lastCallFrom: (when) =>
      `Seu adversário tem 12 horas. Depois, **Pedir vitória** envia uma última chamada: ${when}`,
    winFrom: (when) => `A última chamada foi feita. Sem jogada, você vence com **Pedir vitória**: ${when}`,
    onItsWay: 'A última chamada está a caminho.',
    wasAway: (when) =>
      `Fiquei um tempo fora do ar, e esse tempo não conta. Você vence com **Pedir vitória**: ${when}`,
  },
  list: {
    command: 'Listar suas partidas e os desafios abertos, ou silenciar os avisos',
    title: 'Suas partidas',
    yourMove: 'Sua vez',
    theirMove: 'Esperando os outros',
    open: 'Desafios abertos',
    none: 'Você não tem partidas por turnos aqui. Digite `/war` para desafiar qualquer pessoa.',
    more: (amount) => `E mais ${amount}.`,
    mute: 'Silenciar avisos',
    unmute: 'Reativar avisos',
    muted: 'Silenciado em todos os servidores: só uma última chamada avisa você.',
    anyone: 'aberto a todos',
  },
  stopping: {
    which: 'Qual partida deve parar? Se você joga nela, você desiste.',
    button: (number) => `Parar ${number}`,
    notYours: 'Só quem joga, ou alguém com Gerenciar mensagens, pode parar uma partida aqui.',
  },
};
