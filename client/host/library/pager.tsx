import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { t } from '../../text/index.js';

const PAGE_LENGTH = 50;

interface Paged<T> {
  shown: T[];
  /** The index of the first one shown. */
  first: number;
  /** Turns to the page that holds this index. */
  turnTo: (index: number) => void;
  pager: JSX.Element | null;
}

/** A page of a list that may be thousands long, with the control that turns it. */
export function usePaged<T>(items: T[], label: string): Paged<T> {
  const [wanted, turnTo] = useState(0);
  const index = Math.max(0, Math.min(wanted, items.length - 1));
  const first = index - (index % PAGE_LENGTH);
  const count = items.length;
  const starts = Array.from({ length: Math.ceil(count / PAGE_LENGTH) }, (_, n) => n * PAGE_LENGTH);
  const pager =
    starts.length > 1 ? (
      <select
        class="library-pager"
        aria-label={label}
        value={first}
        onChange={({ currentTarget }) => turnTo(Number(currentTarget.value))}
      >
        {starts.map((start) => (
          <option key={start} value={start}>
            {t('library.page', {
              from: start + 1,
              to: Math.min(start + PAGE_LENGTH, count),
              count,
            })}
          </option>
        ))}
      </select>
    ) : null;
  return { shown: items.slice(first, first + PAGE_LENGTH), first, turnTo, pager };
}
