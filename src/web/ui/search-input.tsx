import { clsx } from 'clsx';
import { Search } from 'lucide-react';
import { useEffect, useEffectEvent, useRef, useState } from 'react';
import { Input } from './input.tsx';

const PAUSE_MS = 250;

interface SearchInputProps {
  /** The accessible name, and the placeholder unless one is given. */
  label: string;
  placeholder?: string;
  value: string;
  onChange: (value: string) => void;
  className?: string;
}

/** A search box that reports its trimmed text once typing pauses. */
export function SearchInput({ label, placeholder = label, value, onChange, className }: SearchInputProps) {
  const [text, setText] = useState(value);
  const reported = useRef(value);
  const report = useEffectEvent((term: string) => {
    if (term === reported.current) return;
    reported.current = term;
    onChange(term);
  });

  useEffect(() => {
    const timer = setTimeout(() => report(text.trim()), PAUSE_MS);
    return () => clearTimeout(timer);
  }, [text]);

  // Only a change from outside rewrites the box: the echo of its own report would break a syllable being composed.
  useEffect(() => {
    if (value === reported.current) return;
    reported.current = value;
    setText(value);
  }, [value]);

  return (
    <div className={clsx('relative min-w-0', className)}>
      <Search aria-hidden className="pointer-events-none absolute top-3 left-3 size-4 text-ink-muted" />
      <Input
        type="search"
        aria-label={label}
        placeholder={placeholder}
        maxLength={100}
        className="pl-9"
        value={text}
        onChange={(event) => setText(event.target.value)}
      />
    </div>
  );
}
