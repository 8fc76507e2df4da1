import type { ReactNode } from 'react';
import type { Academy } from '../../../contract/calls/academy.ts';
import type { Reply } from '../../api/client.ts';
import { useApi } from '../../api/queries.ts';
import { PageHeader } from '../../ui/page-header.tsx';
import { QueryView } from '../../ui/query-view.tsx';

export type Site = Reply<'GET /site'>;

/** A paragraph, or a list of points. */
type Block = string | string[];

export interface Article {
  title: string;
  blocks: Block[];
  /** Follows the blocks. */
  extra?: ReactNode;
}

export const operatorOf = ({ name }: Academy) =>
  name ? `${name}(이하 ‘학원’)` : '이 서비스를 운영하는 학원(이하 ‘학원’)';

export function LegalDocument({ title, articles }: { title: string; articles: (site: Site) => Article[] }) {
  const site = useApi('GET /site');
  return (
    <article className="mx-auto w-full max-w-3xl px-5 py-10 sm:px-8 sm:py-16">
      <PageHeader title={title} description={site.data?.academy.name} />
      <QueryView query={site} back={false}>
        {(data) =>
          articles(data).map(({ title, blocks, extra }, index) => (
            <section key={title} className="space-y-3 border-t py-7 text-ink-soft leading-[1.85]">
              <h2 className="font-bold text-ink text-lg">
                제{index + 1}조 {title}
              </h2>
              {blocks.map((block) => (
                <TextBlock key={String(block)} block={block} />
              ))}
              {extra}
            </section>
          ))
        }
      </QueryView>
    </article>
  );
}

function TextBlock({ block }: { block: Block }) {
  if (typeof block === 'string') return <p>{block}</p>;
  return (
    <ul className="list-disc space-y-1.5 pl-5 marker:text-control">
      {block.map((point) => (
        <li key={point}>{point}</li>
      ))}
    </ul>
  );
}

export function contactArticle(title: string, { contact, contact_url }: Academy, firstLines: string[] = []): Article {
  const lines = [...firstLines, ...(contact ? [`연락처: ${contact}`] : [])];
  const fallback =
    contact || contact_url ? [] : ['학원이 아직 연락처를 등록하지 않았습니다. 담당 강사에게 문의해주세요.'];
  return {
    title,
    blocks: [...(lines.length ? [lines] : []), ...fallback],
    extra: contact_url && (
      <a href={contact_url} target="_blank" rel="noreferrer" className="link">
        학원에 문의하기
      </a>
    ),
  };
}
