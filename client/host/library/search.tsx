import type { JSX } from 'preact';

const folded = (text: string): string =>
  text.normalize('NFKD').replace(/\p{M}/gu, '').toLowerCase();

/** Whether a text holds every word of `search`, whatever their letter case and accents. */
export function matcherOf(search: string): (text: string) => boolean {
  const words = folded(search).split(/\s+/).filter(Boolean);
  return (text) => words.every((word) => folded(text).includes(word));
}

interface Props {
  label: string;
  value: string;
  onChange: (search: string) => void;
}

export function Search({ label, value, onChange }: Props): JSX.Element {
  return (
    <input
      type="search"
      class="library-search"
      dir="auto"
      aria-label={label}
      placeholder={label}
      value={value}
      onInput={({ currentTarget }) => onChange(currentTarget.value)}
    />
  );
}
