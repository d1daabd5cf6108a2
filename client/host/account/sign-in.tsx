import type { JSX } from 'preact';
import { t } from '../../text/index.js';
import { api, noteSignIn } from '../api.js';
import { navigate } from '../navigation.js';
import { NameField, PasswordField, RememberBox } from './fields.js';
import { Form } from './form.js';

/** Shown in place of any teacher's page while the server answers 401. */
export default function SignIn(): JSX.Element {
  const isLinkSpent = new URLSearchParams(location.search).get('link') === 'spent';
  return (
    <div class="account-door stack">
      {isLinkSpent && <p class="note warn">{t('account.printedSpent')}</p>}
      <section class="card stack">
        <h1>{t('account.signInTitle')}</h1>
        <Form
          action={t('account.signIn')}
          tone="primary"
          send={(fields) => api('POST', 'session', fields)}
          onDone={() => {
            if (isLinkSpent) navigate('host', { replace: true });
            noteSignIn();
          }}
        >
          <NameField />
          <PasswordField label={t('account.password')} name="password" />
          <RememberBox />
        </Form>
      </section>
      <section class="card stack">
        <h2>{t('account.noPassword')}</h2>
        <p>{t('account.printed')}</p>
        <p>{t('account.askFirst')}</p>
      </section>
      <a href="./">{t('account.pupil')}</a>
    </div>
  );
}
