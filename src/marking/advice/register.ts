import { ruleGroup } from './rule.ts';

const SPOKEN = '말할 때 쓰는 표현입니다.';
const SENTENCE_END = '(?=[.!?…~]| ?$| ?\\n)';
const PLAIN = '논술문은 높임말 없이 ‘-다’로 끝맺습니다. 다른 문장의 끝도 함께 살펴보세요.';
const PASSIVE = '피동 표현이 두 번 겹쳤습니다. 한 번만 쓰세요.';

type Written = readonly [spoken: string, written: string];

const WRITTEN_FORMS: readonly Written[] = [
  ['근데', '그런데'],
  ['그치만', '그렇지만'],
  ['그니까', '그러므로'],
  ['왜냐면', '왜냐하면'],
  ['암튼', '어쨌든'],
  ['그래갖고', '그래서'],
  ['엄청', '매우'],
  ['맨날', '늘'],
  ['이거', '이것'],
  ['그거', '그것'],
  ['이걸', '이것을'],
  ['그걸', '그것을'],
  ['이건', '이것은'],
  ['그건', '그것은'],
  ['애들이', '아이들이'],
  ['애들은', '아이들은'],
];

/** Each double passive, with the single passive for 지, 진, 질, 짐, 져 and 졌 in turn. */
const PASSIVES: readonly (readonly [string, string])[] = [
  ['되어', '되 된 될 됨 되어 되었'],
  ['«보여', '보이 보인 보일 보임 보여 보였'],
  ['«쓰여', '쓰이 쓰인 쓰일 쓰임 쓰여 쓰였'],
  ['«잊혀', '잊히 잊힌 잊힐 잊힘 잊혀 잊혔'],
  ['«읽혀', '읽히 읽힌 읽힐 읽힘 읽혀 읽혔'],
  ['«불려', '불리 불린 불릴 불림 불려 불렸'],
  ['«놓여', '놓이 놓인 놓일 놓임 놓여 놓였'],
  ['«담겨', '담기 담긴 담길 담김 담겨 담겼'],
  ['«나뉘어', '나뉘 나뉜 나뉠 나뉨 나뉘어 나뉘었'],
];

/** How the student writes. None of it applies inside quotation marks. */
export const REGISTER = [
  ...ruleGroup('colloquial', [
    ...WRITTEN_FORMS.map(
      ([spoken, written]) => [`«${spoken}»`, written, `${SPOKEN} 글에서는 ‘${written}’처럼 쓰세요.`] as const,
    ),
    [
      '«(?:완전|되게|너무너무)(?= (?:좋|많|중요|심각|나쁘|나쁜|어렵|어려))(?<![이가게안] 되게)',
      '매우',
      `${SPOKEN} ‘매우’로 바꾸거나 빼세요.`,
    ],
    ['(?<=\\([가-하]\\)|[것거])이?랑»', null, `‘(이)랑’은 ${SPOKEN} ‘와/과’로 바꾸세요.`],
    ['(?<=[가-힣])는게»', '는 것이', `‘게’는 ‘것이’의 준말로, ${SPOKEN}`],
    ['(?<=[가-힣])는건»', '는 것은', `‘건’은 ‘것은’의 준말로, ${SPOKEN}`],
  ]),
  ...ruleGroup('honorific', [
    [`«[가-힣]{0,12}{ㅂ}니[다까]${SENTENCE_END}`, null, PLAIN],
    [`«[가-힣]{0,12}(?:[어아해돼예에네세까데군지]요|죠)${SENTENCE_END}`, null, PLAIN],
  ]),
  ...ruleGroup('humble', [
    [
      '«(?:저는|저도|저의|저희[가는의]?|제 생각[가-힣]{0,3})»',
      null,
      '논술문에서는 자신을 낮추는 말을 쓰지 않습니다. 빼고 주장을 바로 쓰세요.',
    ],
  ]),
  ...PASSIVES.flatMap(([stem, forms]) =>
    ruleGroup(
      'double-passive',
      forms.split(' ').map((single, index) => [stem + '지진질짐져졌'.charAt(index), single, PASSIVE] as const),
    ),
  ),
  ...ruleGroup('emoticon', [
    [
      '[ㅋㅎㅠㅜ]{2,30}|\\^[_.-]?\\^|-_-|(?<![^ ]):\\)|[\\ud83d\\ud83e][\\udc00-\\udfff]|[♥♡]',
      '',
      '이모티콘이나 채팅 표현은 답안에 쓰지 않습니다.',
    ],
    ['[!?]{2,30}|(?<=[다요])~{1,30}', null, '감정을 드러내는 문장 부호는 논술문에 어울리지 않습니다.'],
  ]),
];
