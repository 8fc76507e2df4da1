import type { HostedModel } from '../../../contract/calls/site.ts';
import { PROVIDER_NAMES } from '../../../contract/providers.ts';
import { type Article, contactArticle, operatorOf, type Site } from './legal-document.tsx';

function markingArticle(model: HostedModel | null, sendsPhotos: boolean): Article {
  const title = '자동 채점과 외부 전송';
  const teacherDecides = '자동 채점 결과는 틀릴 수 있으며, 강사에게 설명과 재검토를 요청할 수 있습니다.';
  if (!model) {
    const exception = sendsPhotos ? '다음 조항의 사진 읽기를 빼고는 ' : '';
    const staysHere = `자동 채점은 학원이 운영하는 서버 안에서 이루어집니다. ${exception}답안을 외부 AI 서비스로 보내지 않습니다.`;
    return { title, blocks: [staysHere, teacherDecides] };
  }
  return {
    title,
    blocks: [
      '학원은 자동 채점에 외부 언어 모델을 이용하며, 채점할 때마다 다음과 같이 정보를 보냅니다.',
      [
        `받는 곳: ${model.provider} (모델 ${model.model})`,
        `받는 서버: ${model.host}. 이 서버는 국외에 있을 수 있습니다.`,
        '보내는 내용: 답안 본문, 논제, 제시문, 채점 자료. 같은 문제에서 강사가 검수한 답안과 그 점수, 피드백이 채점의 참고 자료로 함께 전송될 수 있습니다.',
        '보내지 않는 내용: 계정의 이름, 학번, 이메일. 답안 본문에 적은 본인의 이름과 학번은 가려서 보내지만, 그 밖에 직접 적은 내용은 그대로 전송됩니다.',
        '받는 곳에서의 보관: 해당 업체의 정책과 학원이 맺은 계약을 따릅니다.',
      ],
      '전송을 원하지 않으면 답안을 제출하기 전에 학원에 알려주세요.',
      teacherDecides,
    ],
  };
}

function photoArticle(model: HostedModel | undefined): Article {
  const title = '손글씨 답안의 사진';
  const stored = '답안에 붙인 사진은 촬영 위치와 기기 정보를 지우고 크기를 줄여 학원의 서버에 보관합니다.';
  if (!model) return { title, blocks: [stored, '사진을 외부 AI 서비스로 보내지 않습니다.'] };
  return {
    title,
    blocks: [
      stored,
      `학생이나 강사가 ‘AI로 읽기’를 누르면 그 답안의 사진을 ${model.provider}(모델 ${model.model})의 서버 ${model.host}에 보내 글로 옮깁니다. 이 서버는 국외에 있을 수 있으며, 그곳에서의 보관은 해당 업체의 정책과 학원이 맺은 계약을 따릅니다.`,
      '학원이 인쇄해 스캔한 QR 답안지는 이름 칸을 잘라 내고 보냅니다. 그 밖에는 원고지에 적은 이름과 학번 등 사진에 찍힌 것은 가려지지 않고 함께 전송됩니다. 원하지 않으면 그 부분을 가리고 찍거나 학원에 알려주세요.',
    ],
  };
}

function socialLoginText(providers: Site['providers']): string {
  if (providers.length === 0) return '지금은 소셜 로그인을 사용하지 않습니다.';
  const names = providers.map((provider) => PROVIDER_NAMES[provider]).join(', ');
  return `${names} 계정으로 로그인하면 해당 서비스로부터 계정 식별자와, 제공에 동의한 이름과 이메일을 받습니다. 그 계정의 비밀번호는 받지 않으며, 답안과 성적을 해당 서비스에 보내지 않습니다.`;
}

export const privacyArticles = ({ academy, providers, hosted_model, hosted_photo_model }: Site): Article[] => [
  {
    title: '처리 목적',
    blocks: [
      `${operatorOf(academy)}에서는 논술 첨삭실을 운영하면서 이용자 확인, 평가 배정, 답안의 저장과 채점, 첨삭 결과 제공을 위해 개인정보를 처리합니다.`,
    ],
  },
  {
    title: '처리하는 항목',
    blocks: [
      [
        '계정: 이름, 학원이 정한 학번과 반, 아이디, 이메일(등록한 경우). 비밀번호는 되돌릴 수 없는 해시값으로만 저장합니다.',
        '학습 기록: 작성 중인 답안과 제출한 답안, 답안에 붙인 사진, 응시와 제출 시각, 채점 결과, 강사의 첨삭과 의견, 결과를 읽었는지 여부, 질문과 답변',
        '접속 정보: 로그인 세션, 그리고 비밀번호 대입을 막기 위한 로그인 시도 횟수와 접속 주소의 해시값',
      ],
      '학생의 답안과 결과는 본인과 학원의 강사만 볼 수 있습니다. 주민등록번호는 요구하지 않습니다.',
      '다만 학원은 점수와 답안의 한 대목이 실린 리포트를 학부모에게 보낼 수 있고, 그 링크를 가진 사람은 30일 동안 로그인 없이 볼 수 있습니다. 잘 쓴 문장은 이름 없이 수업 자료로 쓰일 수 있습니다.',
    ],
  },
  {
    title: '보유 기간과 삭제',
    blocks: [
      academy.retention
        ? `학원이 정한 보유 기간: ${academy.retention}`
        : '학원이 아직 보유 기간을 등록하지 않았습니다. 기록은 학원이 계정을 삭제할 때까지 보관됩니다.',
      '기간이 지나도 자동으로 삭제되지는 않으며, 학원이 직접 삭제합니다. 학생 계정을 삭제하면 답안, 사진, 작성 중인 글, 채점 결과와 첨삭이 함께 지워집니다. 백업 사본이 있다면 그 사본을 지울 때까지 사본 안에는 남습니다.',
      '강사 계정을 삭제해도 그 강사가 남긴 첨삭과 답안 입력 기록의 이름은 남습니다.',
    ],
  },
  markingArticle(hosted_model, hosted_photo_model !== undefined),
  photoArticle(hosted_photo_model),
  { title: '소셜 로그인', blocks: [socialLoginText(providers)] },
  {
    title: '쿠키와 기기에 저장되는 정보',
    blocks: [
      [
        '쿠키는 로그인에만 씁니다. 로그인 쿠키는 30일 동안 유지되고 로그아웃하면 지워집니다. 쿠키를 차단하면 로그인할 수 없습니다.',
        '연결이 끊겨도 글을 잃지 않도록 작성 중인 글을 브라우저에 보관합니다. 소셜 로그인을 쓰면 화면에 표시할 이름과 이메일도 로그아웃할 때까지 보관합니다. 브라우저의 사이트 데이터를 지우면 모두 사라집니다.',
        '광고나 방문 분석을 위한 쿠키와 추적 도구는 쓰지 않습니다.',
      ],
    ],
  },
  {
    title: '만 14세 미만 아동',
    blocks: [
      '만 14세 미만 학생은 법정대리인의 동의가 있어야 이용할 수 있습니다. 이 서비스에는 나이를 확인하거나 동의를 받는 기능이 없으므로, 이용하기 전에 학원에 동의 의사를 전해주세요.',
    ],
  },
  {
    title: '이용자의 권리',
    blocks: [
      '이용자와 법정대리인은 학원에 개인정보의 열람, 정정, 삭제, 처리 정지를 요청할 수 있습니다. 제출한 답안과 공개된 결과는 로그인하여 직접 볼 수 있고, 계정 삭제는 학원이 처리합니다.',
    ],
  },
  contactArticle(
    '개인정보 보호책임자와 문의',
    academy,
    academy.privacy_officer ? [`개인정보 보호책임자: ${academy.privacy_officer}`] : [],
  ),
];
