export { GlyphWarning } from '../glyph-warning.tsx';
