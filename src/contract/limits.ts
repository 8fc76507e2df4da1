/** Limits of size, each well above real use. The operations page lists them. */
export const LIMITS = {
  bodyBytes: 4 * 1024 * 1024,
  answerCharacters: 20_000,
  passageCharacters: 30_000,
  longTextCharacters: 20_000,
  descriptionCharacters: 5_000,
  titleCharacters: 200,
  nameCharacters: 50,
  linkCharacters: 2_000,
  passagesPerQuestion: 30,
  passagesPerPaper: 100,
  criteriaPerQuestion: 30,
  questionsPerPaper: 50,
  studentsPerRequest: 5_000,
  pageSize: 1_000,
  passwordMinCharacters: 8,
  passwordMaxCharacters: 200,
} as const;
