import type { JSX } from 'preact';
import type { Skipped } from '../../../shared/quiz/imported.js';
import { t } from '../../text/index.js';
import { usePaged } from './pager.js';

/** What an import or an export leaves out, each with its place and reason. */
export function SkippedList({ skipped }: { skipped: Skipped[] }): JSX.Element | null {
  const { shown, pager } = usePaged(skipped, t('library.skippedPages'));
  if (skipped.length === 0) return null;
  const title = t('library.skipped', { count: skipped.length });
  return (
    <section class="library-skipped note warn stack">
      <div class="row apart">
        <h3>{title}</h3>
        {pager}
      </div>
      <ul class="plain" tabIndex={0} aria-label={title}>
        {shown.map(({ where, reason }, index) => (
          <li key={index}>
            <b>{where}:</b> {reason}
          </li>
        ))}
      </ul>
    </section>
  );
}
