import type { users } from '../platform/db/schema/accounts.ts';
import { staffLevelOf } from './policy.ts';

export type UserRow = typeof users.$inferSelect;

export function userView(user: UserRow) {
  return {
    id: user.id,
    username: user.username,
    name: user.name,
    role: user.role,
    staff_level: staffLevelOf(user),
    identity_number: user.identityNumber,
    class_name: user.className,
    email: user.email,
    social_provider: user.socialProvider,
    version: user.version,
    created_at: user.createdAt,
    archived_at: user.archivedAt,
  };
}
