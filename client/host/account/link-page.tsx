import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { t } from '../../text/index.js';
import { api, noteSignIn, type Answer } from '../api.js';
import { navigate } from '../navigation.js';
import { Refused } from '../refused.js';
import { NameField, NewPasswordField, RememberBox } from './fields.js';
import { Form } from './form.js';

/** Where an invitation leads, or a link to replace a lost password, which comes with a `name`. */
export default function LinkPage(): JSX.Element {
  const secret = location.hash.slice(1);
  const [link, setLink] = useState<Answer<{ name: string | null }> | null>(null);
  useEffect(() => {
    void api<{ name: string | null }>('POST', 'account/link', { secret }).then(setLink);
  }, [secret]);

  if (!link) return <p>{t('common.loading')}</p>;
  if (!link.ok) {
    return (
      <section class="account-door card stack">
        <h1>{t('account.linkFailed')}</h1>
        <Refused cause={link.error} />
        <a href="host">{t('account.toSignIn')}</a>
      </section>
    );
  }
  const { name } = link.value;
  return (
    <section class="account-door card stack">
      <h1>{name ? t('account.resetTitle', { name }) : t('account.welcome')}</h1>
      {!name && <p>{t('account.welcomeText')}</p>}
      <Form
        action={t(name ? 'account.savePassword' : 'account.create')}
        tone="primary"
        send={(fields) => api('POST', name ? 'account/reset' : 'teachers', { ...fields, secret })}
        onDone={() => {
          navigate('host', { replace: true });
          noteSignIn();
        }}
      >
        {!name && <NameField hint={t('account.nameHint')} />}
        <NewPasswordField />
        <RememberBox />
      </Form>
    </section>
  );
}
