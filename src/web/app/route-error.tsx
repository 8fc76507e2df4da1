import { useRouteError } from 'react-router';
import { MESSAGES } from '../../contract/messages.ts';
import { ApiError } from '../api/errors.ts';
import { useDocumentTitle } from '../ui/document-title.ts';
import { ErrorState } from '../ui/error-state.tsx';

// Browsers word this failure differently, and give it no type of its own.
const SCRIPT_NOT_LOADED = /dynamically imported module|module script|preload CSS/i;

function describe(error: unknown) {
  if (error instanceof ApiError) return { message: '서버와의 연결에 실패했습니다.', detail: error.message };
  if (error instanceof Error && SCRIPT_NOT_LOADED.test(error.message)) {
    return {
      message: '화면을 불러오지 못했습니다.',
      detail: '연결이 끊겼거나 새 버전이 나왔을 수 있습니다. 연결을 확인하고 다시 시도해주세요.',
    };
  }
  return { message: MESSAGES.unexpected, detail: '다시 시도해도 같은 문제가 생기면 관리자에게 알려주세요.' };
}

/** A page that failed to load or to render. Trying again reloads, since browsers remember a failed import. */
export function PageError() {
  useDocumentTitle('오류 발생');
  return (
    <>
      <h1 className="sr-only">오류 발생</h1>
      <ErrorState {...describe(useRouteError())} onRetry={() => location.reload()} />
    </>
  );
}

/** The same, where there is no layout around it. */
export function WindowError() {
  return (
    <main className="mx-auto grid min-h-dvh max-w-lg items-center p-4">
      <PageError />
    </main>
  );
}
