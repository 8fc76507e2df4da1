/** That the passages differ, agree or all have a point, with no word of how. */
const ABOUT_THE_PASSAGES =
  /공통점과 차이점[을이] (?:가지|지니|있)|장점과 단점이|장단점이|나름(?:의|대로)|일리가 있|(?:여러 가지|다양한|많은) (?:입장|관점|의견|문제점|점|것|교훈)[이을] (?:있|존재|시사|생각|준)|시사하는 바가|(?:둘 다|모두) (?:\S+ )?(?:중요하|소중하|타당하|옳다)/;
/** Appeals and commonplaces that would fit an essay on any subject. */
const COMMONPLACE =
  /우리 모두|모두가 (?:함께|힘|관심|노력)|(?:힘|지혜|마음)[을를] 모[으아은을]|(?:함께|끊임없이|꾸준히|모두) 노력|관심을 (?:가지|가져|기울)|작은 실천|[가-힣] 자세(?:가 필요|를 가져|를 지녀)|(?:주인|시민) ?의식|의식 (?:개선|전환)|캠페인|(?:더 나은|밝은|성숙한|행복한|건강한|살기 좋은) (?:사회|미래|세상|공동체)|(?:우리|인류)의 미래|나아갈 (?:방향|길|수 있을)|[다라]는 말(?:처럼|이 있)|아무리 강조해도|소중한 (?:자산|가치)|(?:중요한|시급한) 과제|(?:조화|균형)[를을] (?:이루|이룰|찾|맞추)|[야할] 때이다|무엇보다 \S+ (?:중요|필요)/;

/** It speaks of us and our times, where an answer speaks of the passages. */
const SWEEPING = /(?:^| )(?:우리|오늘날|현대 ?사회|현대인|최근|요즘|인류|누구나|흔히)/;
/** In the writer's own voice: “…해야 한다고 본다” reports a passage and does not match. */
const EXHORTS = /야 (?:한다|할 것이다|하[며고])(?![고는])|(?:필요|중요)하다\.|필요가 있다\./;

export const isPlatitude = (sentence: string, mayExhort: boolean) =>
  [ABOUT_THE_PASSAGES, COMMONPLACE, SWEEPING, ...(mayExhort ? [] : [EXHORTS])].some((sign) => sign.test(sentence));
