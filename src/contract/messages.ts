/** The standard messages of the server and the browser. One that belongs to a single feature lives there. */
export const MESSAGES = {
  loginRequired: '로그인이 필요합니다.',
  credentialsRequired: '아이디와 비밀번호를 모두 입력해주세요.',
  wrongCredentials: '아이디 또는 비밀번호가 잘못되었습니다.',
  codeMissing: '인증 코드를 찾을 수 없습니다.',
  forbidden: '이 페이지에 접근할 권한이 없습니다.',
  notParticipant: '이 평가에 참여할 권한이 없습니다.',

  studentFieldsRequired: '모든 필드를 입력해주세요.',
  residentNumberRefused: '주민등록번호로 보이는 값은 저장할 수 없습니다. 학원에서 정한 학번을 써주세요.',
  paperFieldsRequired: '필수 필드를 모두 입력해주세요.',
  universityFixed: '대학교는 수정할 수 없습니다.',
  questionFieldsRequired: '제목과 논제는 필수 입력 항목입니다.',
  assessmentTitleRequired: '평가명을 입력해주세요.',
  paperRequired: '시험지를 선택해주세요.',
  participantsRequired: '참여할 학생을 최소 1명 이상 선택해주세요.',
  studentRequired: '학생을 선택해주세요',
  answerRequired: '최소 하나의 문항에 답안을 작성해주세요.',
  alreadySubmitted: '제출 후에는 수정할 수 없습니다.',
  invalidInput: '입력값이 유효하지 않습니다.',

  paperNotFound: '시험지를 찾을 수 없습니다.',
  questionNotFound: '문제를 찾을 수 없습니다.',
  reviewNotFound: '리뷰를 찾을 수 없습니다.',
  submissionNotFound: '제출 정보를 찾을 수 없습니다.',
  assessmentNotFound: '평가를 찾을 수 없습니다.',
  answerNotFound: '답안을 찾을 수 없습니다.',
  universityNotFound: '대학교 정보를 찾을 수 없습니다.',
  userNotFound: '사용자를 찾을 수 없습니다.',
  dataNotFound: '데이터를 찾을 수 없습니다.',

  network: '네트워크 오류가 발생했습니다.',
  unexpected: '처리 중 오류가 발생했습니다.',
} as const;

/** Stands in a transcript for each cell of the 원고지 that could not be read. */
export const UNREADABLE_CELL = '□';
