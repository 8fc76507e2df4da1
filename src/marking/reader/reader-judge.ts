import type { Judge } from '../judge.ts';
import { rulesJudge } from '../rules/rules-judge.ts';
import type { Entail } from './entailment.ts';

export function createReaderJudge(_entail: Entail): Judge {
  return { info: { ...rulesJudge.info, name: 'reader' }, assess: rulesJudge.assess };
}
