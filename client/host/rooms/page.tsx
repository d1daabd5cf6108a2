import type { JSX } from 'preact';
import { t } from '../../text/index.js';

export default function RoomsPage(): JSX.Element {
  return <h1>{t('host.nav.rooms')}</h1>;
}
