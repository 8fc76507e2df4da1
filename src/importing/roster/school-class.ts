// A school names a student by 학년, 반 and 번호, and writes those as the 학번: 30105 is 3학년 1반 5번.

const GRADE = /^([초중고]?) ?([1-6]) ?(?:학년)?$/;
const CLASS_NUMBER = /^0?(\d{1,2}) ?반?$/;
const GRADE_AND_CLASS = /^([1-6]) ?(?:학년|-) ?0?(\d{1,2}) ?반?$/;
const SEAT = /^0?(\d{1,2}) ?번?$/;

interface SchoolClass {
  /** 고, where the roster says 고3. */
  level: string;
  grade: string;
  number: string;
}

/** Null for a class with a name of its own, such as 월요반, which may hold several grades. */
export function schoolClassOf(grade: string, className: string): SchoolClass | null {
  const [, level = '', own] = GRADE.exec(grade) ?? [];
  const [, number] = CLASS_NUMBER.exec(className) ?? [];
  if (own && number) return { level, grade: own, number };
  const [, first, second] = GRADE_AND_CLASS.exec(className) ?? [];
  return first && second ? { level: '', grade: first, number: second } : null;
}

export const nameOfClass = ({ level, grade, number }: SchoolClass) =>
  `${level ? level + grade : `${grade}학년`} ${number}반`;

export function schoolNumberOf(school: SchoolClass | null, seat: string): string {
  const [, number] = SEAT.exec(seat) ?? [];
  return school && number ? school.grade + school.number.padStart(2, '0') + number.padStart(2, '0') : '';
}

const NO_CLASS =
  /^(?:sheet|시트|table|표|data|page)? ?\(?\d*\)?$|^(?:전체|학생|수강생|재원생|원생|신규|대기|목록|students?|roster)$/i;

/** A workbook's only sheet is as often named for the workbook as for a class, so its name must look like a class's. */
export function classOfSheet(sheet: string, isOnly: boolean): string | null {
  const name = sheet.replace(/[ _]?(?:학생 ?)?(?:명단|명렬표?|명부|출석부)$/, '').trim();
  return NO_CLASS.test(name) || (isOnly && !/반$/.test(name) && !GRADE_AND_CLASS.test(name)) ? null : name;
}
