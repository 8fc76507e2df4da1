import type { Period } from '../../../contract/calls/parents.ts';
import { formatDate } from '../../ui/format.ts';

export const describePeriod = ({ first_day, last_day }: Period) => `${formatDate(first_day)} ~ ${formatDate(last_day)}`;
