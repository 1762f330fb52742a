import { numbersIn } from '../../../door/index.ts';
import { lines as base } from '../../../kit/lines/pt.ts';
import type { SnapLines } from './en.ts';

const { count, plural } = numbersIn('pt-PT');
const { cards } = base;

export const lines: SnapLines = {
  ...base,
  commands: {
    ...base.commands,
    start: 'Abra uma partida de Snap neste canal',
    players: 'Lugares na mesa; os bots ocupam os vagos (padrão: até 7 pessoas, no mínimo 4 lugares)',
    rounds: 'Máximo de rodadas (padrão 40, ou mais em uma corrida de dois ou três)',
    mode: 'race: o primeiro grito vence. classic: só vence quem grita sozinho. watch: só bots',
    until: 'Pare no primeiro eliminado, ou continue até sobrar um',
    bots: 'O nível dos bots',
  },
  lobby: {
    ...base.lobby,
    title: 'Snap: quem joga?',
    host: 'organiza',
    openSeat: 'lugar vago',
    rounds: (amount) => count(amount, 'rodada', 'rodadas'),
    starts: (when) => `Início: ${when}`,
    fills: 'Os bots ocupam os lugares vagos.',
    grows: (most, least) => `Até ${most} podem entrar. Os bots completam até ${least}.`,
    brisk: 'A maioria das rodadas sem par é pulada.',
    unranked: (rounds) =>
      `Não vale ranking: é preciso uma corrida de ${rounds} rodadas ou mais, com o \`until\` padrão.`,
  },
  ready: {
    ...base.ready,
    race: 'Duas iguais? Grite primeiro!',
    classic: 'Duas iguais? Grite sozinho!',
    watch: 'Vence quem grita sozinho.',
    brisk: 'Rodadas sem par são puladas.',
  },
  round: {
    ...base.round,
    pool: 'Monte',
    sitsOut: 'castigo',
    out: 'fora',
    won: (amount) => `Ganha ${cards(amount)}.`,
    deadHeat: 'Ao mesmo tempo',
    clash: 'Gritos demais',
    nothingMoves: 'Ninguém ganha cartas.',
    wrongShout: (name) => `${name} errou!`,
    wrongShouts: (amount) => `${amount} gritos errados`,
    pooled: (amount) => `${cards(amount)} para o monte.`,
    pooledAndFined: (pooled, fined) => `${pooled} ao monte, ${fined} de multa.`,
    players: (amount) => count(amount, 'jogador', 'jogadores'),
    reshuffled: (who, amount) => `${who} ${plural(amount, 'embaralhou', 'embaralharam')}`,
    wentOut: (who, amount) => `${who} ${plural(amount, 'está', 'estão')} fora`,
    late: 'tarde',
    early: 'cedo',
    barred: 'não vale',
    tied: 'Ninguém ganha cartas.',
    benched: (who, amount) => `${who} ${plural(amount, 'pula', 'pulam')} 1 par`,
    skipped: 'Sem par: foi pulada.',
  },
  final: {
    ...base.final,
    'first-out': (who, played) => `Sem cartas na rodada ${played}: ${who}.`,
    'last-standing': (played) => `Não sobraram adversários após a rodada ${played}.`,
  },
  help: {
    ...base.help,
    snap: {
      title: 'Snap',
      pitch: 'Ache o par antes dos amigos ou dos bots.',
      rules: [
        'Digite `/snap start`. Os amigos apertam **Entrar**, e depois você aperta **Começar**. Bots ocupam os lugares vagos.',
        'A cada rodada, os jogadores viram uma carta na própria pilha. Quando duas cartas à vista têm o mesmo valor, aperte **Snap!** para ganhar essas pilhas e o monte. Gritar errado manda sua pilha aberta para o monte.',
        'O **monte** não é de ninguém: são as cartas que sobram da distribuição ou se perdem em gritos errados. A carta à vista nele também pode formar par.',
        '🏆 Vence quem tiver mais cartas no fim.',
      ],
      race: 'o primeiro grito vence. Quem erra também paga uma carta a cada um e fica de fora do próximo par.',
      classic: 'só vence quem grita sozinho.',
      watch: 'só bots jogam.',
    },
  },
};
