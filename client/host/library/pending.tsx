import type { JSX } from 'preact';
import { sayRefusal, t } from '../../text/index.js';
import type { ApiError } from '../api.js';

export function Failure({ error }: { error: ApiError | null }): JSX.Element | null {
  return (
    error && (
      <p class="note bad" role="alert">
        {sayRefusal(error)}
      </p>
    )
  );
}

/** Stands in for an answer that is on its way, or that failed. */
export function Pending({ answer }: { answer: { error: ApiError } | null }): JSX.Element {
  return answer ? <Failure error={answer.error} /> : <p class="muted">{t('common.loading')}</p>;
}
