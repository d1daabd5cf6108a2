import type { JSX } from 'preact';
import { MAX_SEARCH_CHARACTERS } from '../../../shared/quiz/limits.js';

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
      maxLength={MAX_SEARCH_CHARACTERS}
      aria-label={label}
      placeholder={label}
      value={value}
      onInput={({ currentTarget }) => onChange(currentTarget.value)}
    />
  );
}
