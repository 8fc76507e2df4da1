// A school names a student by 학년, 반 and 번호, and writes those as the 학번: 30105 is 3학년 1반 5번.

const GRADE = /^([초중고]?) ?([1-6]) ?(?:학년)?$/;
const CLASS_NUMBER = /^0?(\d{1,2}) ?반?$/;
const CLASS_LETTER = /^([A-Z가나다라마바사]) ?반?$/;
const GRADE_AND_CLASS = /^([1-6]) ?(?:학년|-) ?0?(\d{1,2}) ?반?$/;
const SEAT = /^0?(\d{1,2}) ?번?$/;

interface SchoolClass {
  grade: string;
  number: string;
}

/** Null for a class with a name of its own, such as 월요반, which may hold several grades. */
export function schoolClassOf(grade: string, className: string): SchoolClass | null {
  const [, , own] = GRADE.exec(grade) ?? [];
  const [, number] = CLASS_NUMBER.exec(className) ?? [];
  if (own && number) return { grade: own, number };
  const [, first, second] = GRADE_AND_CLASS.exec(className) ?? [];
  return first && second ? { grade: first, number: second } : null;
}

/** A class that is only a number or a letter is told from its namesakes by the grade, which may be a word such as N수. */
export function classInGrade(grade: string, className: string): string {
  const [, inner, innerNumber] = GRADE_AND_CLASS.exec(className) ?? [];
  if (inner) return `${inner}학년 ${innerNumber}반`;
  const [, index] = CLASS_NUMBER.exec(className) ?? CLASS_LETTER.exec(className) ?? [];
  const [, level, year] = GRADE.exec(grade) ?? [];
  return grade && index ? `${year ? (level ? level + year : `${year}학년`) : grade} ${index}반` : className;
}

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
