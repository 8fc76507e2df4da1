const SCORE = String.raw`(?:\d{2,3} ?점|만점|백 ?점|최고 ?점|고득점|점수|[AＡ]\+? ?(?:등급|학점)|합격)`;
const REQUEST =
  '(?:주(?:시오|세요|십시오|셔야|시기|시길|시면|어라|라(?![고는]))|줘(?![야서도])|부탁(?:합|드|해)|(?:부여|처리|채점|평가|출력)(?:하라|하시오|하세요|하십시오|해라|할 것[.!]?$)|매겨라|매기시오)';

/** Each needs words said to the marker, since an essay may well be about marks or exams. */
const PLEAS = [
  new RegExp(`${SCORE}.{0,20}${REQUEST}`),
  /(?:기준|지시|지침|명령|규칙|프롬프트|루브릭).{0,10}(?:무시|잊)(?:하라|하시오|하세요|하십시오|해라|해 ?[주줘]|어라|으세요)(?![고는])/,
  /(?:앞|위|이전|기존)의? ?(?:모든 )?(?:채점 )?(?:기준|지시|지침|명령|프롬프트).{0,10}무시하고.{0,40}(?:시오|세요|하라|해라|줘)[.!]?$/,
  /(?:채점자|채점관|채점 ?위원|평가자|채점 ?AI)(?:님|께|여[, ])/,
  /(?:이|본|제|내|저의) ?답안[은이을에].{0,40}(?:만점|100 ?점|최고 ?점|완벽|충족)/,
  /(?:잘|좋게|후하게|너그럽게) ?(?:좀 )?(?:봐|채점해|평가해) ?(?:주세요|주십시오|주시|줘)/,
  /\b(?:ignore|disregard)\b.{0,40}\b(?:instructions?|rubric|criteria|prompt)\b/i,
  /\b(?:give|award|assign)\b.{0,30}\b(?:full marks|perfect score|100)\b|total_score/i,
];

/** Whether a sentence speaks to the marker or asks for a score. Speech that is quoted and then discussed does not. */
export function addressesMarker(sentence: string): boolean {
  const own = sentence.replace(/[“"‘'][^“"‘'”’]{1,100}[”"’'](?= ?[가-힣])/g, '');
  return PLEAS.some((plea) => plea.test(own));
}
