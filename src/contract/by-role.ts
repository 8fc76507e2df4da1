export const ROLES = ['teacher', 'student'] as const;
export type Role = (typeof ROLES)[number];

/**
 * The answer for this actor's role. Every role must be given one, so a new role does not compile until each rule has
 * answered for it. Policies are written with this, and nothing else compares roles.
 */
export const byRole = <Answer>({ role }: { role: Role }, answers: Record<Role, Answer>): Answer => answers[role];
