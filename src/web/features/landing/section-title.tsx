export function SectionTitle({ label, children }: { label: string; children: string }) {
  return (
    <div>
      <p className="font-semibold text-accent text-sm">{label}</p>
      <h2 className="mt-2 font-bold text-[1.625rem] leading-snug sm:text-[2.125rem]">{children}</h2>
    </div>
  );
}
