import type { ComponentType, JSX } from 'preact';
import { useEffect } from 'preact/hooks';
import { t } from '../text/index.js';
import { useFocus } from '../ui/use-focus.js';
import { useLoaded } from '../ui/use-loaded.js';
import { api, isSignedOut } from './api.js';
import { Header, SECTIONS, type Section } from './header.js';
import { usePath } from './navigation.js';

type Page = ComponentType<{ path: string[] }>;

const PAGES: Record<Section | 'reports', () => Promise<{ default: Page }>> = {
  rooms: () => import('./rooms/page.js'),
  library: () => import('./library/page.js'),
  reports: () => import('./reports/page.js'),
  classes: () => import('./classes/page.js'),
  account: () => import('./account/page.js'),
};
const signIn = (): Promise<typeof import('./account/sign-in.js')> => import('./account/sign-in.js');

export function App(): JSX.Element {
  const [first, ...rest] = usePath();
  const section = SECTIONS.find((name) => name === first) ?? 'rooms';
  const Page = useLoaded(PAGES[first === 'reports' ? first : section]);
  const SignIn = useLoaded(isSignedOut.value ? signIn : null);
  const main = useFocus<HTMLElement>(`${first}/${rest[0]}`);
  useEffect(() => void api('GET', 'account'), []);
  useEffect(() => scrollTo(0, 0), [first, rest[0]]);
  useEffect(() => {
    document.title = `${t(`host.nav.${section}`)} · classrace`;
  });
  return (
    <>
      <Header current={isSignedOut.value ? null : section} />
      <main ref={main} tabIndex={-1} class="host-main stack">
        {SignIn && <SignIn onSignedIn={() => (isSignedOut.value = false)} />}
        {Page && !isSignedOut.value && <Page path={rest} />}
      </main>
    </>
  );
}
