import type { JSX } from 'preact';
import { t } from '../../text/index.js';
import { Dialog } from '../../ui/dialog.js';
import { Field } from '../../ui/field.js';

interface Props {
  title: string;
  advice: string;
  secret: string;
  onClose: () => void;
}

/** The one showing of a key or a link. It is selected, ready for Ctrl-C: plain HTTP has no clipboard. */
export function SecretDialog({ title, advice, secret, onClose }: Props): JSX.Element {
  return (
    <Dialog title={title} onClose={onClose}>
      <p>{advice}</p>
      <Field label={t('account.copyNow')}>
        {(wiring) => (
          <input
            {...wiring}
            readOnly
            value={secret}
            onFocus={({ currentTarget }) => currentTarget.select()}
          />
        )}
      </Field>
    </Dialog>
  );
}
