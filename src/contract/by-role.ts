export const ROLES = ['teacher', 'student'] as const;
export type Role = (typeof ROLES)[number];

export const STAFF_LEVELS = ['owner', 'teacher', 'assistant'] as const;
export type StaffLevel = (typeof STAFF_LEVELS)[number];

export const STAFF_LEVEL_NAMES: Record<StaffLevel, string> = { owner: '원장', teacher: '강사', assistant: '조교' };

export interface Ranked {
  role: Role;
  /** Null for a student. A teacher with none is an owner, as every teacher was before there were levels. */
  staff_level: StaffLevel | null;
}

export type Rank = StaffLevel | 'student';

export const rankOf = ({ role, staff_level }: Ranked): Rank =>
  (({ teacher: staff_level ?? 'owner', student: 'student' }) satisfies Record<Role, Rank>)[role];

/** An account of each rank. */
export const EVERY_RANK: Ranked[] = [
  ...STAFF_LEVELS.map((staff_level) => ({ role: 'teacher' as const, staff_level })),
  { role: 'student', staff_level: null },
];

/**
 * The answer for this account. Each staff level and the student must be given one, so a new level does not compile
 * until each rule has answered for it. Policies are written with this, and nothing else compares roles or levels.
 */
export const byRole = <Answer>(account: Ranked, answers: Record<Rank, Answer>): Answer => answers[rankOf(account)];
