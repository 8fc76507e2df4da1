// An academy's history, written straight into its tables. Every term has the same shape and its own students and papers.
import { sql } from 'drizzle-orm';
import { questionInput } from '../../src/contract/question.ts';
import { toQuestionContent } from '../../src/contract/question-defaults.ts';
import { markAnswer, rulesJudge } from '../../src/marking/index.ts';
import type { Db } from '../../src/server/platform/db/database.ts';
import { sample } from '../../tests/support/samples.ts';

/** 5 classes of 30 take 30 weekly papers of 1 to 3 questions (8,400), practise (1,200) and rewrite (400). */
export const ANSWERS_PER_TERM = 10_000;

const SURNAMES = '김김김김이이이박박최정강조윤장임한오서신';
const SYLLABLES = '민서지현수준우예하도윤은진영재성연주원호아유채건태다시승소혜';
const TRACKS = '인문계열 사회계열 상경계열 어문계열 교육계열';
const SITTINGS = '모의논술 수시논술 모의논술 예상문제';
const TOPICS =
  '자유 평등 정의 기술 환경 언어 기억 노동 예술 시장 공동체 교육 복지 역사 과학 윤리 도시 문화유산 세대 행복';
const TASKS = '요약 분류 비교 비판 평가 적용 견해';

/** The sample paper's questions, each with three sample answers as the rules mark them. */
async function markedSamples() {
  const marked = [];
  for (const [index, input] of JSON.parse(sample('papers/compare.json')).questions.entries()) {
    const question = toQuestionContent(questionInput.parse(input));
    const lines = sample(`answers/compare-${index + 1}.jsonl`).split('\n', 3);
    for (const [variant, line] of lines.entries()) {
      const answer = JSON.parse(line).text;
      const evaluation = await markAnswer(rulesJudge, { question, answer, now: new Date() });
      marked.push({ number: index + 1, variant, question, answer, evaluation });
    }
  }
  return marked;
}

/** A number below `size` that is the same in every run. */
const draw = (size: number, ...seed: string[]) => `abs(hashtext(concat_ws(':', ${seed.join(', ')})) % ${size})`;
const letterOf = (letters: string, ...seed: string[]) =>
  `substr('${letters}', 1 + ${draw(letters.length, ...seed)}, 1)`;
const wordOf = (words: string, ...seed: string[]) =>
  `split_part('${words}', ' ', 1 + ${draw(words.split(' ').length, ...seed)})`;

// `age` counts terms back from the present, and seeds the draws, so the newest term is the same at any size.
const catalogue = (terms: number) => `
  create temp table terms as
  select term, ${terms} - 1 - term as age, now() - (${terms} - term) * interval '31 weeks' as began
  from generate_series(0, ${terms} - 1) term;

  insert into users (id, role, name, identity_number, class_name, username, password_hash, created_at)
  select 100 + term * 150 + n, 'student',
    ${letterOf(SURNAMES, 'age', 'n', '1')} || ${letterOf(SYLLABLES, 'age', 'n', '2')} || ${letterOf(SYLLABLES, 'age', 'n', '3')},
    (2026 - age) || lpad(n::text, 4, '0'), (2026 - age) || ' 논술 ' || (1 + n / 30) || '반',
    'student' || age || '_' || n, (select password_hash from users where username = 'admin'), began
  from terms, generate_series(0, 149) n order by 1;

  insert into papers (id, university_id, title, year, data, duration_minutes, created_at, updated_at)
  select 1 + term * 75 + n, 1 + ${draw(12, 'age', 'n')},
    concat_ws(' ', year || '학년도', ${wordOf(TRACKS, 'age', 'n', '4')}, ${wordOf(SITTINGS, 'age', 'n', '5')}, n + 1 || '회'), year,
    jsonb_build_object(
      'type', '통합형', 'description', ${wordOf(TOPICS, 'age', 'n', '6')} || '에 관한 제시문을 읽고 답한다.',
      'additional_info', '', 'passages', (select question -> 'passages' from samples limit 1)),
    100, began, began
  from terms, generate_series(0, 74) n, lateral (select 2026 - age - ${draw(6, 'age', 'n', '7')} as year) drawn order by 1;

  insert into questions (paper_id, number, content, created_at, updated_at)
  select papers.id, number,
    question || jsonb_build_object('title', concat_ws(' ',
      ${wordOf(TOPICS, 'title', 'number', '8')} || '·' || ${wordOf(TOPICS, 'title', 'number', '9')}, ${wordOf(TASKS, 'title', 'number')})),
    created_at, created_at
  from papers join samples on variant = 0 and number <= 1 + papers.id % 3 order by 1, 2;

  insert into question_snapshots (id, question_id, hash, number, content, created_at)
  select id, id, md5(id::text), number, content, created_at from questions order by 1`;

const COURSEWORK = `
  create temp table work as
  select row_number() over (order by term, week, kind, class, seat)::integer as id, *,
    1 + term * 75 + (class * 15 + week) % 75 as paper_id, 100 + term * 150 + class * 30 as first_student,
    began + week * interval '1 week' as at
  from terms, generate_series(0, 4) class, (
    select 'assigned' as kind, n as week, null::integer as seat from generate_series(0, 29) n
    union all select 'practice', n / 4, n * 7 % 30 from generate_series(0, 119) n
    union all select 'rewrite', n / 3, (n / 3 + 2 + n % 3 * 9) % 30 from generate_series(0, 79) n
  ) planned;

  insert into assessments (id, kind, paper_id, title, description, settings, owner_id, created_at)
  select work.id, kind, paper_id,
    case kind
      when 'assigned' then concat_ws(' ', class + 1 || '반', week + 1 || '주차', ${wordOf('주간평가 주간평가 과제 실전연습', 'age', 'week')})
      when 'practice' then universities.name || ' ' || papers.title
      else '다시 쓰기 · ' || papers.title
    end,
    case kind when 'assigned' then '제시문을 꼼꼼히 읽고 분량을 지켜 쓰세요.' else '개인 연습' end,
    jsonb_build_object('result_release', case kind when 'practice' then 'immediate' else 'after_approval' end),
    first_student + seat, at
  from work join papers on papers.id = paper_id join universities on universities.id = university_id order by 1;

  insert into attempts (assessment_id, student_id, invited_at, started_at, submitted_at)
  select id, first_student + n, at, done, done
  from work, generate_series(coalesce(seat, 0), coalesce(seat, 29)) n,
    lateral (select case when kind <> 'assigned' or (n - week + 30) % 30 >= 2 then at + interval '1 day' end as done) absences
  order by 1, 2;

  insert into submissions (attempt_id, student_id, assessment_id, paper_id, snapshot_ids, submitted_at)
  select attempts.id, student_id, work.id, paper_id, case kind when 'rewrite' then ids[1:1] else ids end, submitted_at
  from attempts join work on work.id = assessment_id
    join (select paper_id, array_agg(id order by number) as ids from questions group by 1) asked using (paper_id)
  where submitted_at is not null order by 1;

  create temp table written as
  select row_number() over (order by submissions.id, number)::integer as id, submissions.id as submission_id,
    attempt_id, question_id, number::integer, submitted_at as at, luck % 3 as variant, luck % 5 = 0 as flagged,
    luck >= 900 as rerun, luck < 3 as failed,
    luck >= 10 and case kind when 'practice' then luck >= 750 else age > 0 or week < 27 end as approved
  from submissions join work on work.id = assessment_id,
    unnest(snapshot_ids) with ordinality as asked (question_id, number),
    lateral (select ${draw(1000, 'age', 'week', 'kind', 'student_id - term * 150', 'number')} as luck) drawn;

  insert into answers (id, submission_id, question_id, snapshot_id, content, word_count)
  select id, submission_id, question_id, question_id, answer, length(answer)
  from written join samples using (number, variant) order by 1;

  insert into drafts (attempt_id, question_id, content, version, characters, saved_at, checkpoint_at)
  select attempt_id, question_id, answer, 40, length(answer), at, at
  from written join samples using (number, variant) order by id;

  insert into runs (id, answer_id, judge, state, evaluation, total_score, error, attempts, created_at, finished_at)
  select id * 2 - earlier, id, 'rules', case when failed then 'failed' else 'done' end,
    case when not failed then evaluation end, case when not failed then score end,
    case when failed then '채점하지 못했습니다.' end, 1, at, at
  from written join samples using (number, variant), generate_series(0, rerun::integer) earlier order by 1;

  insert into reviews (id, answer_id, latest_run_id, latest_done_run_id, latest_is_flagged, status,
    reviewed_run_id, revised_score, revised_feedback, reviewer_name, reviewed_at, revision)
  select written.id, written.id, written.id * 2, case when not failed then written.id * 2 end, flagged and not failed,
    case when approved then 'approved' else 'pending_review' end, seen.*, approved::integer
  from written join samples using (number, variant) left join lateral (
    select written.id * 2, least(100, score + written.id % 7 - 3), '비교의 기준을 첫 문단에서 밝히고, 제시문의 표현은 자기 말로 바꾸어 쓰세요.',
      '관리자', at + interval '2 days'
    where approved
  ) seen on true order by 1;

  insert into review_events (review_id, action, teacher_id, teacher_name, score, revision, at)
  select id, 'approved', 1, reviewer_name, revised_score, 1, reviewed_at from reviews where status = 'approved' order by 1;

  insert into rewrites (assessment_id, answer_id, snapshot_id, round)
  select again.id, written.id, question_id, 1
  from work again join work first using (term, class, week)
    join submissions on assessment_id = first.id and student_id = again.first_student + again.seat
    join written on submission_id = submissions.id and number = 1
  where again.kind = 'rewrite' and first.kind = 'assigned';

  insert into bank_comments (text, kind, hash, use_count)
  select concat(${wordOf(TOPICS, 'age', 'n')}, '의 뜻을 밝힌 뒤에 ', ${wordOf(TASKS, 'age', 'n', '1')}, '하세요.'), 'comment',
    age || ':' || n, ${draw(50, 'age', 'n', '2')}
  from terms, generate_series(1, 40) n`;

/** For a database that has had its first start, with no samples. */
export async function seedAcademy(db: Db, terms: number) {
  const samples = JSON.stringify(await markedSamples());
  // One transaction, since temporary tables belong to a connection.
  await db.transaction(async (tx) => {
    await tx.execute(sql`create temp table samples
      (number integer, variant integer, question jsonb, answer text, evaluation jsonb, score float)`);
    await tx.execute(sql`insert into samples
      select number, variant, question, answer, evaluation, (evaluation ->> 'total_score')::float
      from jsonb_populate_recordset(null::samples, ${samples}::text::jsonb)`);
    await tx.execute(sql`analyze samples`);
    for (const step of `${catalogue(terms)};${COURSEWORK}`.split(';')) {
      await tx.execute(sql.raw(step));
      // The next step is planned for the rows that this one wrote.
      await tx.execute(sql.raw(`analyze ${step.match(/(?:insert into|create temp table) (\w+)/)[1]}`));
    }
    await tx.execute(sql`drop table samples, terms, work, written`);
  });
  await db.execute(sql`vacuum analyze`);
}
