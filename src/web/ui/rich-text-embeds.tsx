import { useEffect, useRef, useState } from 'react';
import { API_BASE } from '../../contract/api.ts';

/** Shows the source until KaTeX has loaded, and for good if it does not load or cannot read the formula. */
export function Formula({ tex, alone }: { tex: string; alone: boolean }) {
  const target = useRef<HTMLSpanElement>(null);
  const [isSet, setIsSet] = useState(false);
  useEffect(() => {
    import('./typeset.ts')
      .then(({ typeset }) => target.current && typeset(tex, target.current, alone))
      .then(
        () => setIsSet(true),
        () => setIsSet(false),
      );
  }, [tex, alone]);
  return (
    <span className={alone ? 'relative inline-block w-full overflow-x-auto py-2 text-center align-top' : 'relative'}>
      <span ref={target} className="whitespace-normal" />
      {!isSet && `$$${tex}$$`}
    </span>
  );
}

export function PaperImage({ id, description }: { id: string; description: string }) {
  const [failed, setFailed] = useState(false);
  return failed ? (
    <button type="button" className="link text-left" onClick={() => setFailed(false)}>
      [{description || '그림'}] 그림을 불러오지 못했습니다. 다시 시도
    </button>
  ) : (
    <img
      src={`${API_BASE}/paper-images/${id}`}
      alt={description || '그림'}
      onError={() => setFailed(true)}
      className="my-2 inline-block max-h-[28rem] max-w-full align-middle"
    />
  );
}
