import { Hero } from '../../features/landing/hero.tsx';
import { Invitation } from '../../features/landing/invitation.tsx';
import { ProductFeatures } from '../../features/landing/product-features.tsx';
import { Steps } from '../../features/landing/steps.tsx';
import { PublicFrame } from './public-frame.tsx';

export function LandingPage() {
  return (
    <PublicFrame>
      <Hero />
      <ProductFeatures />
      <Steps />
      <Invitation />
    </PublicFrame>
  );
}
