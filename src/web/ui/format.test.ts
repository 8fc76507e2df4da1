import { expect, it } from 'vitest';
import { formatDate, formatDateTime, formatNumber, preview } from './format.ts';

it('shows dates in Seoul, where 15:05 UTC is already the next day', () => {
  expect(formatDate('2026-03-01T15:05:00Z')).toBe('2026. 3. 2.');
  expect(formatDateTime('2026-03-01T15:05:00Z')).toBe('2026. 3. 2. 00:05');
  expect(formatDate(null)).toBe('-');
});

it('groups thousands and keeps one decimal place', () => {
  expect(formatNumber(1234.56)).toBe('1,234.6');
  expect(formatNumber((70.1 + 89.8) / 2)).toBe('80');
});

it('cuts a preview between code points, and only when the text is longer', () => {
  expect(preview('가😀나', 2)).toBe('가😀…');
  expect(preview('가😀', 2)).toBe('가😀');
});
