import type { JSX } from 'preact';
import { useId } from 'preact/hooks';
import { t } from '../../text/index.js';
import { useFocus } from '../../ui/use-focus.js';

/** Stands where something was deleted, and takes the focus that its button had. */
export function Undo({ text, onUndo }: { text: string; onUndo: () => void }): JSX.Element {
  const id = useId();
  return (
    <div class="note row apart">
      <p id={id}>{text}</p>
      <button ref={useFocus<HTMLButtonElement>()} aria-describedby={id} onClick={onUndo}>
        {t('library.undo')}
      </button>
    </div>
  );
}
