import { ruleGroup } from './rule.ts';

const warning = (what: string) => `답안에 ${what} 밝히면 실제 시험에서는 실격될 수 있습니다. 지우세요.`;

/** Only a writer speaking of themselves counts: essays name people and schools all the time. */
export const IDENTITY = ruleGroup('identity', [
  ['수험 ?번호[는은]? ?:? ?[A-Z]{0,3}\\d[\\d-]{2,15}', null, warning('수험 번호를')],
  ['«(?:제|저의|내|나의) 이름은 [가-힣]{2,4}(?:입니다|이다|이?라고 (?:합니다|한다))', null, warning('이름을')],
  ['(?<![가-힣] ?)(?:이름|성명) ?: ?[가-힣]{2,4}»', null, warning('이름을')],
  [
    '«(?:저는|나는|제가|내가|본인은) (?:다니는 |재학 중인 )?(?!(?:일반|인문계|특성화|자율형)고)[가-힣]{2,8}(?:고등학교|여고|외고|과학고)',
    null,
    warning('학교를'),
  ],
  ['«[가-힣]{2,8}(?:고등학교|고) [1-3]학년 \\d{1,2}반', null, warning('학교와 반을')],
]);
