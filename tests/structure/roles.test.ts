// A comparison such as `role === 'student'` still compiles when a role is added, and then lets that role through.
import { readdirSync, readFileSync } from 'node:fs';
import ts from 'typescript';
import { expect, test } from 'vitest';
import { ROLES, STAFF_LEVELS } from '../../src/contract/by-role.ts';

const { SyntaxKind } = ts;
const EQUALITY = [
  SyntaxKind.EqualsEqualsEqualsToken,
  SyntaxKind.ExclamationEqualsEqualsToken,
  SyntaxKind.EqualsEqualsToken,
  SyntaxKind.ExclamationEqualsToken,
];
const COMPARING_CALL = /(^|\.)(eq|ne|inArray|notInArray|includes|has)$/;

const namesRole = (node: ts.Node) =>
  /(^|\.)(role|\w+Role|staff_level)!?$|^(rankOf|staffLevelOf)\([\w.]+\)$/.test(node.getText());
/** A chat message and an ARIA attribute have roles too. */
const isOtherRole = (node: ts.Node) => ts.isStringLiteral(node) && ![...ROLES, ...STAFF_LEVELS].includes(node.text);

function comparesRole(node: ts.Node, file: string): boolean {
  const isPolicy = file.endsWith('/policy.ts');
  if (ts.isBinaryExpression(node) && EQUALITY.includes(node.operatorToken.kind)) {
    const sides = [node.left, node.right];
    return sides.some(namesRole) && !sides.some(isOtherRole);
  }
  if (ts.isSwitchStatement(node)) return namesRole(node.expression);
  if (ts.isTaggedTemplateExpression(node)) return /\b(role|staff_level)\}?"? *(=|<>|!=|in\b)/i.test(node.getText());
  if (!ts.isCallExpression(node) || isPolicy) return false;
  const callee = node.expression.getText();
  // The browser only chooses what to show, so it may ask `byRole` where it needs to.
  if (callee === 'byRole') return file.startsWith('src/server/');
  return COMPARING_CALL.test(callee) && node.arguments.some(namesRole);
}

function comparisonsIn(file: string, text: string) {
  const found = [];
  const source = ts.createSourceFile(file, text, ts.ScriptTarget.Latest, true);
  (function visit(node: ts.Node) {
    if (comparesRole(node, file)) found.push(`${file}: ${node.getText().split('\n')[0]}`);
    else node.forEachChild(visit);
  })(source);
  return found;
}

test('no role is compared, and the server asks about roles in its policies alone', () => {
  const files = readdirSync('src', { recursive: true, encoding: 'utf8' })
    .map((file) => `src/${file.replaceAll('\\', '/')}`)
    .filter((file) => /\.tsx?$/.test(file) && !file.includes('.test.'));
  const mentioning = files
    .map((file) => [file, readFileSync(file, 'utf8')])
    .filter(([, text]) => /role|staff_?level|rankOf/i.test(text));
  expect(mentioning.length).toBeGreaterThan(10);
  expect(mentioning.flatMap(([file, text]) => comparisonsIn(file, text))).toEqual([]);
});

test.each([
  ['src/server/exams/routes.ts', "actor.role === 'student'", 1],
  ['src/web/page.tsx', "user.staff_level === 'owner'", 1],
  ['src/server/exams/routes.ts', "rankOf(actor) !== 'assistant'", 1],
  ['src/server/exams/policy.ts', "'teacher' !== role", 1],
  ['src/web/page.tsx', "useCurrentUser()?.role === 'student'", 1],
  ['src/web/page.tsx', "['teacher'].includes(user.role)", 1],
  ['src/server/exams/routes.ts', 'switch (actor.role) {}', 1],
  ['src/server/exams/queries.ts', "eq(users.role, 'student')", 1],
  ['src/server/exams/queries.ts', "sql`where role = 'student'`", 1],
  ['src/server/exams/routes.ts', 'byRole(actor, { teacher: 1, student: 0 })', 1],
  ['src/server/exams/policy.ts', 'byRole(actor, { teacher: 1, student: 0 })', 0],
  ['src/web/page.tsx', 'byRole(user, { teacher: 1, student: 0 })', 0],
  ['src/marking/llm/prompt.ts', "message.role === 'system'", 0],
])('in %s, %s is found %i times', (file, code, count) => {
  expect(comparisonsIn(file, code)).toHaveLength(count);
});
