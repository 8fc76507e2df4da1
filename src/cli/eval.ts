import { existsSync } from 'node:fs';
import { type Command, InvalidArgumentError, Option } from 'commander';
import { UserError } from '../contract/errors.ts';
import { type JudgeInfo, type JudgeKind, judgeKind } from '../contract/evaluation.ts';
import { countCharacters } from '../korean/count.ts';
import { measureAgreement, type ScoredAnswer, scoreByLength } from '../marking/agreement/agreement.ts';
import type { LabelledQuestion } from '../marking/agreement/labelled.ts';
import { MarkingError } from '../marking/index.ts';
import type { LlmSettings } from '../marking/llm/settings.ts';
import { packagePath } from '../server/platform/package.ts';
import { openCommandJudge } from './command-judge.ts';
import { type EvalReport, formatEvalReport } from './eval-report.ts';
import { readScoredSet } from './scored-set.ts';

interface EvalOptions {
  judge?: JudgeKind;
  approved?: boolean;
  dataDir?: string;
  limit: number;
  scale: number;
  json?: boolean;
}

const NOTES = {
  samples: '기본 세트의 답안과 점수는 언어 모델이 만든 것이어서, 이 수치는 강사와의 일치도가 아닙니다.',
  folder: '이 수치는 세트에 적힌 점수와의 일치도입니다.',
  approved: '강사의 점수는 자동 채점 결과가 미리 채워진 채로 매겨지므로, 일치도가 실제보다 높게 나옵니다.',
};

/** With the academy's own language model, which may have been set up on its settings page. */
async function readApproved({ dataDir, limit }: EvalOptions) {
  const { currentJudging } = await import('../server/marking/current-judging.ts');
  const { readConfig } = await import('../server/platform/config.ts');
  const { openAcademy } = await import('../server/operations/open-academy.ts');
  const { createLog } = await import('../server/platform/log.ts');
  const { readApprovedSet } = await import('../server/reviewing/approved-set.ts');
  const config = readConfig({ ...process.env, NONSUL_DATA_DIR: dataDir ?? process.env.NONSUL_DATA_DIR });
  if (!config.databaseUrl && !existsSync(config.dataDir))
    throw new UserError(`${config.dataDir}: 데이터 폴더가 없습니다.`);
  const database = await openAcademy(config, createLog(config.logLevel));
  const { db } = database;
  try {
    return { set: await readApprovedSet(db, limit), llm: (await currentJudging({ config, db })).llm };
  } finally {
    await database.close();
  }
}

async function markSet(set: LabelledQuestion[], kind: JudgeKind | undefined, llm: LlmSettings | undefined) {
  const marker = await openCommandJudge(process.env, kind, llm);
  const judges = new Map<JudgeInfo['kind'], JudgeInfo>();
  const groups: ScoredAnswer[][] = [];
  let failures = 0;
  try {
    for (const [index, { question, answers }] of set.entries()) {
      console.error(`채점 중 (${index + 1}/${set.length}) ${question.title}`);
      const group: ScoredAnswer[] = [];
      for (const { text, label, privateWords } of answers) {
        try {
          const { judge, total_score } = await marker.mark(question, text, privateWords);
          judges.set(judge.kind, judge);
          group.push({ score: total_score, label, characters: countCharacters(text).withSpaces });
        } catch (error) {
          if (!(error instanceof MarkingError)) throw error;
          console.error(error.message);
          failures += 1;
        }
      }
      if (group.length) groups.push(group);
    }
  } finally {
    await marker.close();
  }
  const [judge, other] = judges.values();
  if (!judge) throw new UserError('채점된 답안이 없어 잴 수 없습니다.');
  if (other) throw new UserError('도중에 채점기가 바뀌어 한 채점기의 수치를 낼 수 없습니다.');
  return { judge, groups, failures };
}

async function evaluate(folder: string | undefined, options: EvalOptions): Promise<void> {
  if (folder && options.approved) throw new UserError('폴더와 --approved 가운데 하나만 지정해주세요.');
  const { set: all, llm } = options.approved
    ? await readApproved(options)
    : { set: await readScoredSet(folder ?? packagePath('assets', 'samples'), options.scale), llm: undefined };
  // No judge marks a short or teacher-only question, so those would measure nothing.
  const set = all.filter(({ question }) => question.kind !== 'short' && !question.teacher_only);
  if (set.length === 0) throw new UserError('점수가 매겨진 답안이 없어 잴 수 없습니다.');
  const { judge, groups, failures } = await markSet(set, options.judge, llm);
  const setNote = folder ? NOTES.folder : NOTES.samples;
  const report: EvalReport = {
    judge,
    questions: groups.length,
    answers: groups.flat().length,
    failures,
    agreement: measureAgreement(groups),
    length_baseline: measureAgreement(scoreByLength(groups)),
    note: options.approved ? NOTES.approved : setNote,
  };
  console.log(options.json ? JSON.stringify(report) : formatEvalReport(report));
}

function positiveInteger(text: string): number {
  if (!/^[1-9]\d{0,4}$/.test(text)) throw new InvalidArgumentError('1부터 99999까지의 정수여야 합니다.');
  return Number(text);
}

export function registerEval(program: Command): void {
  program
    .command('eval')
    .description('채점기가 미리 매긴 점수와 얼마나 맞는지 잽니다')
    .argument('[folder]', 'questions/와 answers/가 든 폴더 (기본: 함께 설치된 샘플 세트)')
    .addOption(new Option('--judge <채점기>', '잴 채점기 (기본: NONSUL_JUDGE)').choices(judgeKind.options))
    .option('--scale <만점>', '세트에 적힌 점수의 만점', positiveInteger, 10)
    .option('--approved', '폴더 대신 학원에서 승인한 첨삭으로 잽니다')
    .option('--data-dir <폴더>', '--approved가 읽을 데이터 폴더 (기본 ./data)')
    .option('--limit <개수>', '--approved가 읽을 최근 답안의 수', positiveInteger, 200)
    .option('--json', '결과를 JSON으로 보여 줍니다')
    .action(evaluate);
}
