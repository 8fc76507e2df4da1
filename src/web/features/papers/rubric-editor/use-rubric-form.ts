import { useFormContext } from 'react-hook-form';
import type { RubricValues } from './values.ts';

export interface RubricPlace {
  /** Where the `RubricValues` lie in the surrounding form, such as `questions.2.`. */
  prefix?: string;
}

/** The surrounding form, typed as if the rubric were all of it. Put `at` before every field name. */
export const useRubricForm = (prefix = '') => ({ ...useFormContext<RubricValues>(), at: prefix as '' });
