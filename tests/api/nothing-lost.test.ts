// Two devices and two teachers take turns at random. The devices run the browser's own autosave, over HTTP.
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { ApiError } from '../../src/web/api/errors.ts';
import { asStored, ownAnswer, readRefusal } from '../../src/web/features/answering/answer-kinds.ts';
import { joinTexts } from '../../src/web/features/answering/join-texts.ts';
import { Autosave } from '../../src/web/shared/autosave/autosave.ts';
import { must } from '../support/client.ts';
import { setUpCoursework } from '../support/coursework.ts';

const course = setUpCoursework();
const { app } = course;

const SEED = Number(process.env.NONSUL_TEST_SEED ?? 13);
const STORIES = Number(process.env.NONSUL_TEST_CASES ?? 12);
const SENTENCE = /제\d+문장이다\./g;

/** How often each outcome came about, so that the test cannot pass by never getting anywhere. */
const reached = new Map<string, number>();
const count = (outcome: string) => reached.set(outcome, (reached.get(outcome) ?? 0) + 1);

async function newStory(student, paper) {
  const { id } = await course.assign(paper, student, { settings: { duration_minutes: 60 } });
  const path = `/assessments/${id}`;
  await must(student.post(`${path}/start`));
  const acknowledged = new Set<string>();
  let sentences = 0;
  return {
    ...{ id, path, student, acknowledged, question: paper.questionIds[0] },
    take: () => must(student.get(`${path}/take`)),
    late: async () => (await must(student.get(`${path}/late-answers`))).items,
    /** Adds a sentence that nobody else writes, at one end. */
    writeOn: (text, atStart) =>
      (atStart ? `제${++sentences}문장이다. ${text}` : `${text} 제${++sentences}문장이다.`).trim(),
    acknowledge(...texts) {
      for (const sentence of texts.join(' ').match(SENTENCE) ?? []) acknowledged.add(sentence);
    },
  };
}

function newDevice(story) {
  const { student, path, question } = story;
  let network = 'up';
  let copy = null;

  async function send(request, texts) {
    if (network === 'down') throw new ApiError(0);
    const { status, body } = await request();
    if (status === 200 || body.kept) story.acknowledge(...texts);
    if (network === 'loses replies') throw new ApiError(0);
    if (status !== 200) throw new ApiError(status, body);
    return body;
  }
  const kind = {
    ...ownAnswer,
    save: (_key, { value, version, keep }) =>
      send(() => student.put(`${path}/drafts/${question}`, { content: value, version, keep }), [value, keep]).then(
        (saved) => ({ outcome: 'saved', version: saved.version }),
        readRefusal,
      ),
  };
  const place = {
    claim: () => (copy ? [copy] : []),
    write(written) {
      copy = written;
      return true;
    },
  };
  let autosave = new Autosave(kind, {}, asStored(undefined), place);

  return {
    async type(choice) {
      autosave.edit(story.writeOn(autosave.getView().value, choice % 2));
      await autosave.flush();
      const { status, conflict, value: mine } = autosave.getView();
      count(status);
      if (!conflict) return;
      const { base, theirs } = conflict;
      autosave.resolve(
        ...[
          [mine, theirs],
          [theirs, mine],
          [joinTexts(base, mine, theirs), mine],
        ][choice % 3],
      );
      await autosave.flush();
    },
    async connection(choice) {
      network = ['up', 'up', 'down', 'loses replies'][choice % 4];
      await autosave.flush();
    },
    async reload() {
      if (network !== 'up') return;
      autosave = new Autosave(kind, {}, asStored((await story.take()).drafts[0]), place);
      await autosave.flush();
    },
    async submit() {
      await autosave.flush();
      const { value: content, version, conflict } = autosave.getView();
      if (conflict || !content) return;
      const answers = [{ question_id: question, content, version }];
      await send(() => student.post(`${path}/submit`, { answers }), [content]).then(
        () => count('submitted'),
        (error) => {
          expect([0, 409]).toContain(error.status);
          if (error.body.drafts) count('stale submit');
        },
      );
    },
  };
}

function newTeacher(story, client) {
  /** The review as this teacher's page last had it. */
  let shown = null;
  const refusable = ({ status }) => expect([200, 204, 404, 409]).toContain(status);

  async function open() {
    const { submission_id } = await story.take();
    if (!submission_id) return null;
    const { answers } = await must(client.get(`/submissions/${submission_id}`));
    return course.marked(answers[0].review_id).then(({ id }) => must(client.get(`/reviews/${id}`)));
  }

  async function saveReview(choice, status?) {
    shown ??= await open();
    if (!shown) return;
    const field = choice % 4 < 2 ? 'revised_feedback' : 'teacher_comments';
    const written = { revised_feedback: '', teacher_comments: '', ...shown.teacher_review };
    const texts = {
      revised_feedback: written.revised_feedback || '총평.',
      teacher_comments: written.teacher_comments ?? '',
    };
    texts[field] = story.writeOn(texts[field], choice % 2);
    const body = { teacher_review: { revised_score: 80, ...texts }, revision: shown.revision, status };
    let reply = await client.put(`/reviews/${shown.id}`, body);
    if (reply.body.overlaps) {
      count('review overlap');
      reply = await client.put(`/reviews/${shown.id}`, {
        ...body,
        resolution: { keep: 'mine', version: reply.body.version },
      });
    }
    refusable(reply);
    shown = reply.status === 200 ? reply.body : null;
    if (!shown) return;
    story.acknowledge(...Object.values(texts));
    count(status ?? 'reviewed');
  }

  return {
    async look() {
      shown = await open();
    },
    review: (choice) => saveReview(choice),
    approve: (choice) => saveReview(choice, 'approved'),
    async reopen() {
      const reply = await client.post(`${story.path}/participants/${story.student.id}/reopen`, {});
      refusable(reply);
      if (reply.status === 200) count('reopened');
    },
    async accept() {
      const late = (await story.late()).find(({ accepted_by_name }) => !accepted_by_name);
      const reply = late && (await client.post(`/late-answers/${late.id}/accept`));
      if (reply) refusable(reply);
      if (reply?.status === 204) count('accepted');
    },
    async bell() {
      app.clock.advance(61 * 60_000);
      await story.take();
    },
  };
}

/** All that stands, and all that a history or a list of late texts can bring back. */
async function withinReach(story) {
  const attempt = await story.take();
  const history = await must(story.student.get(`${story.path}/drafts/${story.question}/versions`));
  const found = [attempt.drafts, attempt.submitted_answers, history.items, await story.late()];
  if (attempt.submission_id) {
    const { answers } = await must(app.teacher.get(`/submissions/${attempt.submission_id}`));
    found.push(await must(app.teacher.get(`/reviews/${answers[0].review_id}/revisions`)));
  }
  return JSON.stringify(found).match(SENTENCE) ?? [];
}

const moves = (weights) =>
  fc.record({
    move: fc.oneof(...Object.entries(weights).map(([move, weight]) => ({ arbitrary: fc.constant(move), weight }))),
    who: fc.constantFrom(0, 1),
    choice: fc.nat(11),
  });
const stretch = (weights, length) => fc.array(moves(weights), { minLength: length, maxLength: length });

// A review ends all reopening, so teachers take it up only in a story's second half.
const WRITING = { type: 8, connection: 3, reload: 1, submit: 3, reopen: 2, accept: 2, bell: 1 };
const MARKING = { ...WRITING, type: 4, look: 4, review: 8, approve: 3 };

test('every text that the server acknowledged still stands or can be restored', { timeout: 300_000 }, async () => {
  const [student, paper, colleague] = [await course.student(), await course.paper(), await app.addTeacher()];
  const stories = fc.asyncProperty(stretch(WRITING, 18), stretch(MARKING, 14), async (...halves) => {
    const story = await newStory(student, paper);
    const people = [app.teacher, colleague].map((teacher) => ({ ...newDevice(story), ...newTeacher(story, teacher) }));
    for (const half of halves) {
      for (const { move, who, choice } of half) await people[who][move](choice);
      const found = await withinReach(story);
      expect([...story.acknowledged].filter((sentence) => !found.includes(sentence))).toEqual([]);
    }
  });
  await fc.assert(stories, { seed: SEED, numRuns: STORIES, endOnFailure: true });

  const outcomes = [
    'saved',
    'offline',
    'conflict',
    'late',
    'submitted',
    'reopened',
    'accepted',
    'reviewed',
    'review overlap',
    'approved',
  ];
  expect(outcomes.filter((outcome) => !reached.has(outcome))).toEqual([]);
});
