import type { JSX } from 'preact';
import type { Mark } from '../../../shared/reports/views.js';
import { RESULT_MARKS } from '../../games/steps/result.js';
import { t } from '../../text/index.js';
import { Icon } from '../../ui/icon.js';

const LOOKS = { ...RESULT_MARKS, close: { tone: 'warn', icon: 'near' } } as const;

export const MARKS: Mark[] = ['first', 'second', 'close', 'missed', 'unanswered'];

export const markName = (mark: Mark): string =>
  t(mark === 'close' ? 'reports.close' : `steps.${mark}`);

export const toneOf = (mark: Mark): string => LOOKS[mark].tone ?? '';

/** `named` is for a mark that has no words beside it. */
export function MarkSign({ mark, named }: { mark: Mark; named?: boolean }): JSX.Element {
  return (
    <span
      class={`report-mark ${toneOf(mark)}`}
      role={named ? 'img' : undefined}
      aria-label={named ? markName(mark) : undefined}
    >
      <Icon name={LOOKS[mark].icon} />
    </span>
  );
}
