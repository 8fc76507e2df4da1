import { type RefObject, useEffect, useState } from 'react';
import { Link } from 'react-router';
import type { Review } from '../../../contract/calls/reviews.ts';
import type { TickRow } from '../../../contract/tick-rows.ts';
import type { Spotlight } from '../../shared/evaluation/spotlight.ts';
import { ManuscriptView } from '../../shared/manuscript/manuscript-view.tsx';
import { QuestionSheet } from '../../shared/paper/question-sheet.tsx';
import { RubricSheet } from '../../shared/paper/rubric-sheet.tsx';
import { useAnswerPhotos } from '../../shared/photos/answer-photos.tsx';
import { useTeaches } from '../../shared/policy.ts';
import { Alert } from '../../ui/alert.tsx';
import { Tab, TabList, TabPanel, Tabs } from '../../ui/tabs.tsx';
import { DeskPhotos } from './desk-photos.tsx';
import { KeyHint } from './key-hint.tsx';
import { questionFormHref } from './links.ts';
import { RedPen } from './red-pen.tsx';
import { ResultWording } from './result-wording.tsx';
import { ReviewHistory } from './review-history.tsx';
import { UnconfirmedText } from './unconfirmed-text.tsx';
import { useDeskKeys } from './use-desk-keys.ts';
import type { ReviewEditor } from './use-review-editor.ts';

const TABS = [
  { value: 'answer', label: '학생 답안', key: 'T' },
  { value: 'question', label: '논제·제시문', key: 'Q' },
  { value: 'rubric', label: '채점 기준', key: 'R' },
  { value: 'reasons', label: '채점 근거', key: 'W' },
  { value: 'manuscript', label: '원고지', key: 'M' },
  { value: 'photos', label: '사진', key: 'I' },
  { value: 'history', label: '기록', key: 'H' },
];

const PANEL = 'relative mt-0! min-h-0 flex-1 overflow-y-auto rounded-b-xl p-4 -outline-offset-2 sm:p-5';

interface AnswerPaneProps {
  review: Review;
  editor: ReviewEditor;
  spotlight: Spotlight;
  /** The point in hand, whose evidence is lit. */
  point: TickRow | undefined;
  textRef: RefObject<HTMLDivElement | null>;
}

/** The answer, and one key away all that it is judged by. The same key again leads back. */
export function AnswerPane({ review, editor, spotlight, point, textRef }: AnswerPaneProps) {
  const [chosen, setChosen] = useState('answer');
  const teaches = useTeaches();
  const [jumps, setJumps] = useState(0);
  // Evidence is lit in the answer, so that shows for as long as any is.
  const tab = spotlight.spot ? 'answer' : chosen;
  const { question, answer_content: text } = review;
  const attached = useAnswerPhotos(review.answer_id).data;
  const unreadPhotos =
    text === '' || review.text_unconfirmed || attached?.transcribed ? 0 : (attached?.items.length ?? 0);
  // Photos alone take the text's own place.
  const tabs = TABS.filter(({ value }) => text !== '' || (value !== 'photos' && value !== 'manuscript'));

  function choose(value: string) {
    spotlight.clear();
    setChosen(value);
  }
  function jump(value: string) {
    choose(value === tab ? 'answer' : value);
    setJumps(jumps + 1);
  }
  useDeskKeys(Object.fromEntries(tabs.map(({ key, value }) => [`Key${key}`, () => jump(value)])));
  // biome-ignore lint/correctness/useExhaustiveDependencies: a shortcut takes the focus along, so that the arrows work there
  useEffect(() => {
    const panel = document.querySelector<HTMLElement>(`[data-desk-panel=${tab}]`);
    (panel ?? textRef.current)?.focus({ preventScroll: true });
  }, [jumps]);

  const redPen = (
    <RedPen
      editor={editor}
      textRef={textRef}
      evidence={spotlight.spot?.spans}
      point={point}
      active={tab === 'answer'}
    />
  );
  const panels = {
    question: <QuestionSheet question={question} />,
    rubric: (
      <>
        <RubricSheet rubric={question.content.rubric} />
        {teaches && (
          <Link
            to={questionFormHref(question.exam_paper_id, question.id)}
            target="_blank"
            className="link mt-4 inline-block text-sm"
          >
            채점 기준 고치기 (새 창)
          </Link>
        )}
      </>
    ),
    reasons: <ResultWording editor={editor} spotlight={spotlight} />,
    manuscript: <ManuscriptView text={text} countSpaces={question.length?.count_spaces} />,
    photos: <DeskPhotos review={review} editor={editor} active={tab === (text === '' ? 'answer' : 'photos')} />,
    history: <ReviewHistory review={review} editor={editor} />,
  };
  return (
    <Tabs value={tab} onValueChange={choose} className="card flex min-h-0 flex-col">
      <TabList label="답안과 문제" className="gap-0! px-1">
        {tabs.map(({ value, label, key }) => (
          <Tab key={value} value={value} title={`단축키 ${key}`} className="gap-1! px-1.5! text-sm">
            {label}
            <KeyHint keys={key} className="max-2xl:hidden" />
          </Tab>
        ))}
      </TabList>
      <TabPanel value="answer" forceMount tabIndex={-1} className="mt-0! flex min-h-0 flex-1 flex-col outline-none">
        {unreadPhotos > 0 && (
          <Alert className="mx-3 mt-3 py-2!">
            사진 탭에 원고지 사진 {unreadPhotos}장이 있습니다. 자동 채점은 입력된 글만 읽습니다.
          </Alert>
        )}
        {text === '' && <div className="min-h-0 flex-1 p-3">{panels.photos}</div>}
        {text !== '' &&
          (review.text_unconfirmed ? (
            <UnconfirmedText review={review} photos={attached?.items ?? []}>
              {redPen}
            </UnconfirmedText>
          ) : (
            redPen
          ))}
      </TabPanel>
      {Object.entries(panels).map(([value, content]) => (
        <TabPanel key={value} value={value} data-desk-panel={value} className={PANEL}>
          {content}
        </TabPanel>
      ))}
    </Tabs>
  );
}
