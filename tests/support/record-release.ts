// What a release leaves in tests/fixtures/releases beside its backup: its OpenAPI document, and what it answered.
import { readFileSync, writeFileSync } from 'node:fs';
import { gunzipSync, gzipSync } from 'node:zlib';
import { createClient, must } from './client.ts';

const fileOf = (version: string, end: string) => new URL(`../fixtures/releases/${version}.${end}`, import.meta.url);
const pack = (version: string, name: string, value: object) =>
  writeFileSync(fileOf(version, `${name}.json.gz`), gzipSync(JSON.stringify(value)));

export const readRecord = (version: string, name: 'openapi' | 'replies') =>
  JSON.parse(gunzipSync(readFileSync(fileOf(version, `${name}.json.gz`))).toString());

/** The teacher and the student of a release's academy, logged in. */
export async function callersOf(url: string, version: string) {
  const { logins } = JSON.parse(readFileSync(fileOf(version, 'json'), 'utf8'));
  const [teacher, student] = [createClient(url), createClient(url)];
  await must(teacher.post('/auth/login', logins[0]));
  await must(student.post('/auth/login', logins[1]));
  return { teacher, student };
}

const HIGHEST_ID = 60;

/** Reads every GET call that takes no more than an id, from a server of that release whose clock stands at `at`. */
export async function recordRelease(url: string, version: string, at: Date) {
  const callers = await callersOf(url, version);
  const document = await must(callers.teacher.get('/openapi.json'));
  const routes = Object.keys(document.paths).filter((route) => document.paths[route].get && route !== '/openapi.json');
  const ids = Array.from({ length: HIGHEST_ID }, (_, index) => String(index + 1));
  const replies = [];
  for (const route of routes.filter((route) => !route.replace('{id}', '').includes('{'))) {
    for (const path of route.includes('{id}') ? ids.map((id) => route.replace('{id}', id)) : [route]) {
      for (const [role, caller] of Object.entries(callers)) {
        const { status, body } = await caller.get(path);
        const isEmptyList = route !== path && body?.items?.length === 0;
        if (status === 200 && body && !isEmptyList) replies.push({ role, route, path, body });
      }
    }
  }
  pack(version, 'openapi', document);
  pack(version, 'replies', { at, replies });
}
