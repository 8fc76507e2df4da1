export { whyNoRewrite } from './rewrite-rules.ts';
