import { clsx } from 'clsx';
import { API_BASE } from '../../../contract/api.ts';
import type { SocialProvider } from '../../../contract/calls/users.ts';
import { toast } from '../../ui/toast.tsx';

/** Each provider's own colours, the one exception to the theme. Naver's green is darkened to carry white text. */
const PROVIDERS: { id: SocialProvider; name: string; label: string; look: string; mark: string }[] = [
  {
    id: 'kakao',
    name: '카카오',
    label: '카카오로 로그인',
    look: 'border-transparent bg-[#fee500] text-ink',
    mark: 'M12 3C6.5 3 2 6.5 2 10.8c0 2.7 1.8 5.1 4.6 6.5L5.5 21.5l4.8-3.1c.6.1 1.1.1 1.7.1 5.5 0 10-3.4 10-7.7S17.5 3 12 3Z',
  },
  {
    id: 'google',
    name: '구글',
    label: '구글로 로그인',
    look: 'border-line-strong bg-surface text-ink',
    mark: 'M12 2a10 10 0 1 0 9.84 8.2H12v3.8h5.65a6 6 0 1 1-1.5-6.33L19 4.86A10 10 0 0 0 12 2Z',
  },
  {
    id: 'naver',
    name: '네이버',
    label: '네이버로 로그인',
    look: 'border-transparent bg-[#02853c] text-white',
    mark: 'M4 4h5.2l5.5 8V4H20v16h-5.2l-5.5-8v8H4Z',
  },
];

/** The three social logins. One that this academy has not configured says that it is being prepared. */
export function ProviderButtons({ configured }: { configured: readonly SocialProvider[] }) {
  return (
    <div className="grid gap-2.5">
      {PROVIDERS.map(({ id, name, label, look, mark }) => (
        <button
          key={id}
          type="button"
          onClick={() =>
            configured.includes(id)
              ? location.assign(`${API_BASE}/auth/social/${id}`)
              : toast.info('준비 중', `${name} 로그인 기능을 준비 중입니다.`)
          }
          className={clsx('relative h-12 rounded-lg border font-medium hover:brightness-96', look)}
        >
          <svg aria-hidden="true" viewBox="0 0 24 24" className="absolute top-3.5 left-4 size-[18px] fill-current">
            <path d={mark} />
          </svg>
          {label}
        </button>
      ))}
    </div>
  );
}
