import { clsx } from 'clsx';
import { useApi } from '../api/queries.ts';

/** The contact form, the privacy policy and the terms. Each opens in a new tab, so work in hand stays. */
export function SiteLinks({ className }: { className?: string }) {
  const links = [
    { label: '개인정보처리방침', href: '/privacy' },
    { label: '이용약관', href: '/terms' },
    { label: '문의하기', href: useApi('GET /site').data?.academy.contact_url },
  ];
  return (
    <div className={clsx('flex flex-wrap gap-x-2.5 text-ink-muted text-xs', className)}>
      {links
        .filter(({ href }) => href)
        .map(({ label, href }) => (
          <a
            key={label}
            href={href}
            target="_blank"
            rel="noreferrer"
            className="rounded-xs py-1 hover:text-ink hover:underline"
          >
            {label}
          </a>
        ))}
    </div>
  );
}

export function CopyrightNotice() {
  return (
    <p className="text-ink-muted text-xs">
      이 플랫폼은 학습 목적으로만 제공되며, 시험지의 저작권은 해당 대학교에 있습니다.
    </p>
  );
}
