import { readFile } from 'node:fs/promises';
import { createRequire } from 'node:module';
import { Garu, type Token } from 'garu-ko';
import { initSync } from 'garu-ko/pkg/garu_wasm.js';

/** The morphemes of one space-separated word. */
export type Word = Token[];

interface Parsed {
  words: Word[];
  /** Content words, as nouns or as dictionary forms ending in 다. */
  terms: Set<string>;
}

export type Parser = (text: string) => Parsed;

/** The analyser's time is quadratic in its input, so it is fed pieces of this size. */
const PIECE = /\S.{0,119}(?=\s|$)|\S{1,120}/gsu;
const LABEL = /[([<〈【] ?(?:제시문 ?)?[가-힣A-Z\d]{1,2} ?[)\]>〉】]/g;

/** Words of essays and rubrics at large, which say nothing of any one subject. */
const GENERAL = new Set(
  `자료 시문 게시문 제시 문제 문제점 문항 논제 답안 내용 입장 관점 견해 주장 설명 서술 기술함 논술 분석 비교 비판 평가 요약 분류 적용 활용 참고 참조 추론 도출
  지적 강조 파악 이해 생각 경우 때문 이유 원인 결과 과정 측면 부분 정도 대상 방식 방법 방안 해결 해결책 사례 예시 의미 중요 필요 가능 다양 적절 정확 충실 관련 바탕 토대
  사람 사회 우리 자신 각각 모두 하나 가지 이것 그것 자체 현재 오늘날 최근 이상 이후 다음 먼저 반면 결국 전자 후자 첫째 둘째 셋째 발생 상황 존재 사용 등급 기준 기본
  학생 수험생 능력 출제 의도 교과서 교육과정 채점 감점 요인 요구 사항 분량 글자 포함 핵심 실제 대부분 사실 차이 차이점 공통점 결론 논리 논지 전개 풍부
  하다 되다 있다 없다 않다 같다 보다 주다 받다 가다 오다 들다 나다 내다 두다 지다 쓰다 알다 크다 많다 좋다 아니다 대하다 위하다 통하다 의하다 관하다 인하다 따르다 가지다 갖다
  지니다 말하다 보이다 나타나다 그렇다 이렇다 어떻다 이러하다 그러하다 이루다 이루어지다 만들다 다루다 다르다 못하다 생기다 삼다 여기다`.split(
    /\s+/,
  ),
);

/** Compounds come whole or in parts by chance, so they are always reduced to parts. */
function nounParts(noun: string): string[] {
  const stem = noun.length > 2 ? noun.replace(/[적들]$/, '') : noun;
  if (stem.length < 4 || stem.length > 6) return [stem];
  return stem.length === 6 ? [stem.slice(0, 2), stem.slice(2, 4), stem.slice(4)] : [stem.slice(0, 2), stem.slice(2)];
}

function termsOf({ text, pos }: Token): string[] {
  if (pos === 'VV' || pos === 'VA') return [`${text}다`];
  if (pos === 'NNP' || pos === 'SL') return text.length > 1 ? [text.toLowerCase()] : [];
  if (pos !== 'NNG' && pos !== 'XR') return [];
  if (text.length === 1) return /[옷쌀돈법땅집숲물술병꿈밥책빚]/.test(text) ? [text] : [];
  return GENERAL.has(text) ? [] : nounParts(text);
}

function parseWith(garu: Garu, text: string): Parsed {
  const clean = text
    .replace(LABEL, '자료')
    .replaceAll('제시문', '자료')
    .replace(/[^가-힣A-Za-z\d\s,]/g, (mark) => (/[’”'")」』]/.test(mark) ? '' : ' '));
  const words: Word[] = [];
  for (const piece of clean.match(PIECE) ?? []) {
    const byStart = new Map<number, Word>();
    for (const token of [garu.analyze(piece)].flat()[0]?.tokens ?? []) {
      byStart.set(token.start, [...(byStart.get(token.start) ?? []), token]);
    }
    words.push(...byStart.values());
  }
  return {
    words,
    terms: new Set(
      words
        .flat()
        .flatMap(termsOf)
        .filter((term) => !GENERAL.has(term)),
    ),
  };
}

async function loadGaru(): Promise<Garu> {
  // Left to itself, the package starts its WASM in a deprecated way and prints a warning.
  initSync({ module: await readFile(createRequire(import.meta.url).resolve('garu-ko/pkg/garu_wasm_bg.wasm')) });
  return Garu.load();
}

let loading: Promise<Garu> | undefined;

export async function loadParser(): Promise<Parser> {
  loading ??= loadGaru();
  const garu = await loading;
  return (text) => parseWith(garu, text);
}
