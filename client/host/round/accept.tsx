import type { JSX } from 'preact';
import type { AskedQuestion } from '../../../shared/games/quiz/game.js';
import type { StepDebrief } from '../../../shared/games/steps/types.js';
import { t } from '../../text/index.js';
import { Icon } from '../../ui/icon.js';
import { LineForm } from '../line-form.js';

interface Props {
  debrief: StepDebrief<unknown>;
  onAccept: (answer: string, onDone?: () => void) => void;
}

/** Only a quiz's key can be wrong, and only one option or one typed answer can be added to it. */
export function Accept({
  debrief: { question, answers, unshown },
  onAccept,
}: Props): JSX.Element | null {
  const wrong = answers.filter(({ right }) => !right);
  const kind = (question as Partial<AskedQuestion> | null)?.kind;
  const isTyped = kind === 'text' || kind === 'number';
  if ((wrong.length === 0 && !unshown) || !(isTyped || kind === 'choice')) return null;
  return (
    <fieldset class="stack">
      <legend>{t('host.acceptLegend')}</legend>
      <div class="row">
        {wrong.map(({ given, text }) => (
          <button key={given} onClick={() => onAccept(given)}>
            <Icon name="check" />
            {t('host.accept', { answer: text })}
          </button>
        ))}
      </div>
      {isTyped && (
        <LineForm
          label={t('host.otherAnswer')}
          action={t('host.acceptTyped')}
          onSubmit={onAccept}
        />
      )}
    </fieldset>
  );
}
