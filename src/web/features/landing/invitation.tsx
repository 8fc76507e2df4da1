import { ButtonLink } from '../../ui/button.tsx';

export function Invitation() {
  return (
    <section className="bg-accent-strong text-white">
      <div className="mx-auto w-full max-w-6xl px-5 sm:px-8 flex flex-wrap items-center justify-between gap-x-12 gap-y-8 py-16 lg:py-20">
        <div>
          <h2 className="font-bold text-[1.625rem] leading-snug sm:text-[2.125rem]">오늘, 첫 문장부터 써 보세요</h2>
          <p className="mt-3 text-accent-line">학원에서 초대 링크를 받았다면 그 링크로 먼저 들어와 주세요.</p>
        </div>
        <ButtonLink to="/login" variant="secondary" size="lg" className="focus-visible:outline-white max-sm:grow">
          로그인하고 시작하기
        </ButtonLink>
      </div>
    </section>
  );
}
