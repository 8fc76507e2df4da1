import { LegalDocument } from '../../features/legal/legal-document.tsx';
import { privacyArticles } from '../../features/legal/privacy-articles.ts';
import { termsArticles } from '../../features/legal/terms-articles.ts';
import { PublicFrame } from './public-frame.tsx';

export const PrivacyPage = () => (
  <PublicFrame>
    <LegalDocument title="개인정보처리방침" articles={privacyArticles} />
  </PublicFrame>
);

export const TermsPage = () => (
  <PublicFrame>
    <LegalDocument title="이용약관" articles={termsArticles} />
  </PublicFrame>
);
