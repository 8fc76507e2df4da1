import { useFormContext, useWatch } from 'react-hook-form';
import { findUnreadableGlyphs } from '../../../korean/unreadable-glyphs.ts';
import { Alert } from '../../ui/alert.tsx';
import { showControl } from './show-control.ts';

const LISTED = 5;

/** Lists the characters of a form's text area that came from 한글 and cannot be shown. Pressing one selects it. */
export function GlyphWarning({ name }: { name: string }) {
  const { control } = useFormContext();
  const text: string = useWatch({ control, name }) ?? '';
  const { first, count } = findUnreadableGlyphs(text, LISTED);
  if (count === 0) return null;

  return (
    <div role="status">
      <Alert tone="warning" title={`표시할 수 없는 글자가 ${count}개 있습니다.`}>
        한글(HWP) 전용 기호나 수식, 그림이 있던 자리입니다. 원본을 보고 □ 자리를 고쳐주세요.
        <ul className="mt-1">
          {first.map((glyph) => (
            <li key={glyph.start}>
              <button
                type="button"
                className="py-0.5 text-left hover:underline"
                onClick={() => showControl(name, glyph)}
              >
                <span className="font-semibold text-accent">
                  {glyph.line}번째 줄 {glyph.column}번째 글자
                </span>{' '}
                “{glyph.excerpt}”
              </button>
            </li>
          ))}
          {count > LISTED && <li>외 {count - LISTED}개</li>}
        </ul>
      </Alert>
    </div>
  );
}
