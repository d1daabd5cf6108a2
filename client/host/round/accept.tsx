import type { JSX } from 'preact';
import type { AskedQuestion } from '../../../shared/games/quiz/game.js';
import type { StepDebrief } from '../../../shared/games/steps/types.js';
import { t } from '../../text/index.js';
import { Icon } from '../../ui/icon.js';

/** Only a teacher's own key can be wrong, and only one typed answer or one option can be added. */
const MENDABLE: unknown[] = ['choice', 'text', 'number'] satisfies AskedQuestion['kind'][];

interface Props {
  debrief: StepDebrief<unknown>;
  onAccept: (answer: string) => void;
}

/** The class's wrong answers, each of which can be declared right. */
export function Accept({ debrief: { question, answers }, onAccept }: Props): JSX.Element | null {
  const wrong = answers.filter(({ right }) => !right);
  const kind = (question as Partial<AskedQuestion> | null)?.kind;
  if (wrong.length === 0 || !MENDABLE.includes(kind)) return null;
  return (
    <fieldset>
      <legend>{t('host.acceptLegend')}</legend>
      <div class="row">
        {wrong.map(({ given, text }) => (
          <button key={given} onClick={() => onAccept(given)}>
            <Icon name="check" />
            {t('host.accept', { answer: text })}
          </button>
        ))}
      </div>
    </fieldset>
  );
}
