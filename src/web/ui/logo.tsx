import { clsx } from 'clsx';

export const PRODUCT_NAME = '논술 첨삭실';

/** The mark, a red-pen tick on 원고지 cells, with the product's name. The drawing is the favicon's file. */
export function Logo({ className }: { className?: string }) {
  return (
    <span className={clsx('inline-flex items-center gap-2.5', className)}>
      <img src="/favicon.svg" alt="" width={30} height={30} />
      <span className="whitespace-nowrap font-bold text-[1.0625rem] text-ink tracking-tight">{PRODUCT_NAME}</span>
    </span>
  );
}
