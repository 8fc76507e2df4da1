import { type ComponentType, lazy, Suspense } from 'react';
import { Alert } from '../../ui/alert.tsx';
import { Spinner } from '../../ui/spinner.tsx';

interface ManuscriptProps {
  text: string;
  countSpaces?: boolean;
}

const NotLoaded = () => (
  <Alert tone="warning">원고지를 불러오지 못했습니다. 인터넷에 연결된 뒤 새로 고치면 볼 수 있습니다.</Alert>
);

// If the script cannot be fetched, throwing would take the room down with it.
const ManuscriptView = lazy<ComponentType<ManuscriptProps>>(() =>
  import('../../shared/manuscript/manuscript-view.tsx').then(
    (module) => ({ default: module.ManuscriptView }),
    () => ({ default: NotLoaded }),
  ),
);

/** The answer on 원고지, under the box in which it is typed. */
export function LazyManuscript(props: ManuscriptProps) {
  return (
    <Suspense fallback={<Spinner label="원고지를 불러오는 중" />}>
      <ManuscriptView {...props} />
    </Suspense>
  );
}
