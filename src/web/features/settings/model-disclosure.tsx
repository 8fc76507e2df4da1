import { Send } from 'lucide-react';
import { isHosted, MODEL_PROVIDERS } from '../../../contract/model-settings.ts';
import { Alert } from '../../ui/alert.tsx';
import { addressOf, type ModelValues } from './model-form-values.ts';

/** What is sent to whom. It follows the form, so that it is read before the model is turned on. */
export function ModelDisclosure({ values }: { values: Pick<ModelValues, 'provider' | 'base_url' | 'vision'> }) {
  const address = addressOf(values);
  const host = address ? new URL(address).host : '입력할 주소';
  const staysHere = address !== undefined && !isHosted(address);
  const title = staysHere
    ? `이 서버의 주소(${host})로 보내는 내용`
    : `${MODEL_PROVIDERS[values.provider].name}(${host})에 보내는 내용`;
  return (
    <Alert tone="info" icon={Send} title={title}>
      <ul className="list-disc space-y-1 pl-4">
        <li>학생의 답안과 논제, 제시문, 채점 자료, 그리고 같은 문제에서 검수를 마친 답안 최대 3편과 그 점수·피드백</li>
        <li>강사가 AI에게 맡긴 문제와 해설 파일의 글</li>
        <li>답안 속의 등록된 이름과 학번은 가려서 보냅니다. 학생이 답안에 쓴 그 밖의 개인 정보는 그대로 전송됩니다.</li>
        <li>
          {values.vision
            ? '제시문의 그림과, ‘AI로 읽기’를 누른 손글씨 사진. 스캔한 QR 답안지가 아니면 사진에 찍힌 이름은 가려지지 않습니다.'
            : '그림과 사진은 보내지 않습니다.'}
        </li>
      </ul>
      {!staysHere && (
        <p className="mt-2">
          받는 서버는 국외에 있을 수 있고, 사용료는 제공사에 따로 냅니다. 켜면{' '}
          <a href="/privacy" target="_blank" rel="noreferrer" className="link">
            개인정보처리방침
          </a>
          에 받는 곳이 표시됩니다. 미성년자의 이용에 관한 제공사의 약관을 먼저 확인해주세요.
        </p>
      )}
    </Alert>
  );
}
