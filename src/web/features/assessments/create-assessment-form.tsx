import { FormProvider, useForm } from 'react-hook-form';
import { Link, useNavigate } from 'react-router';
import type { Paper } from '../../../contract/calls/papers.ts';
import { MESSAGES } from '../../../contract/messages.ts';
import { api } from '../../api/client.ts';
import { isNetworkError } from '../../api/errors.ts';
import { type FormProblem, useSaveForm } from '../../shared/use-save-form.ts';
import { Alert } from '../../ui/alert.tsx';
import { Field } from '../../ui/field.tsx';
import { Form } from '../../ui/form.tsx';
import { formatNumber } from '../../ui/format.ts';
import { Select } from '../../ui/input.tsx';
import { SaveActions } from '../../ui/save-actions.tsx';
import { toast } from '../../ui/toast.tsx';
import {
  type AssessmentValues,
  bodyOf,
  checkFields,
  SettingsFields,
  TitleFields,
  valuesOf,
} from './assessment-fields.tsx';
import { QuestionPicker } from './question-picker.tsx';
import { StudentPicker } from './student-picker.tsx';
import { useRequestKey } from './use-request-key.ts';

type Values = AssessmentValues & { paper: string; questions: number[] | null; students: number[] };

function checkChoices({ paper, questions, students }: Values): FormProblem<Values> | undefined {
  if (!paper) return { field: 'paper', message: MESSAGES.paperRequired };
  if (questions?.length === 0) return { message: '출제할 문제를 하나 이상 골라주세요.' };
  if (students.length === 0) return { message: MESSAGES.participantsRequired };
}

const describePaper = ({ university, year, title, question_count }: Paper) =>
  `${university.name} ${year} · ${title} (${question_count ? `${question_count}문제` : '문제 없음'})`;

/** `paperId` preselects a paper. */
export function CreateAssessmentForm({ papers, paperId }: { papers: Paper[]; paperId: string | null }) {
  const navigate = useNavigate();
  const requestKeyOf = useRequestKey();
  const form = useForm<Values>({
    defaultValues: { ...valuesOf(), paper: paperId ?? '', questions: null, students: [] },
  });
  const { submit, error, busy } = useSaveForm(form, {
    check: (values) => checkFields(values) ?? checkChoices(values),
    save: (values) => {
      const body = {
        ...bodyOf(values),
        exam_paper_id: values.paper,
        question_ids: values.questions,
        student_ids: values.students,
      };
      return api('POST /assessments', { body: { ...body, request_key: requestKeyOf(body) } });
    },
    failure: '평가 생성에 실패했습니다.',
    onSaved: ({ participant_count }) => {
      toast.success('평가 생성 완료', `학생 ${formatNumber(participant_count)}명에게 배정했습니다.`);
      navigate('/');
    },
  });

  const chosenPaper = papers.find(({ id }) => String(id) === form.watch('paper'));
  const noPapers = papers.length === 0 && (
    <>
      등록된 시험지가 없습니다.{' '}
      <Link to="/exam-papers/new" className="link">
        시험지 등록하러 가기
      </Link>
    </>
  );

  return (
    <FormProvider {...form}>
      <Form onSubmit={submit} className="card grid gap-5 p-4 sm:p-6">
        <TitleFields />
        <Field label="시험지" required hint={noPapers}>
          <Select
            {...form.register('paper', { onChange: () => form.setValue('questions', null) })}
            value={form.watch('paper')}
          >
            <option value="">시험지를 선택하세요</option>
            {papers.map((paper) => (
              <option key={paper.id} value={paper.id} disabled={paper.question_count === 0}>
                {describePaper(paper)}
              </option>
            ))}
          </Select>
        </Field>
        {chosenPaper && chosenPaper.question_count > 1 && (
          <QuestionPicker
            paperId={form.watch('paper')}
            value={form.watch('questions')}
            onChange={(ids) => form.setValue('questions', ids)}
          />
        )}
        <StudentPicker value={form.watch('students')} onChange={(ids) => form.setValue('students', ids)} />
        <SettingsFields paperMinutes={chosenPaper?.duration_minutes} />
        {error && <CreateError {...error} />}
        <SaveActions label="평가 생성" busy={busy} cancel="/" />
      </Form>
    </FormProvider>
  );
}

function CreateError({ message, cause }: { message: string; cause?: Error }) {
  if (isNetworkError(cause)) {
    return (
      <Alert tone="danger" title="생성 실패">
        평가 생성 중 오류가 발생했습니다. {message}
      </Alert>
    );
  }
  return (
    <Alert tone="danger" title={cause ? '평가 생성 실패' : '입력 오류'}>
      {message}
    </Alert>
  );
}
