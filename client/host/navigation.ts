import { useEffect, useState } from 'preact/hooks';

function currentPath(): string[] {
  const root = new URL('host', document.baseURI).pathname;
  return location.pathname.slice(root.length).split('/').filter(Boolean);
}

/** Goes to another of the teacher's pages, such as `host/library`, without loading anew. */
export function navigate(href: string, { replace = false } = {}): void {
  history[replace ? 'replaceState' : 'pushState'](null, '', href);
  dispatchEvent(new PopStateEvent('popstate'));
}

/** What follows `host/` in the address. */
export function usePath(): string[] {
  const [path, setPath] = useState(currentPath);
  useEffect(() => {
    const follow = (): void => setPath(currentPath());
    addEventListener('popstate', follow);
    return () => removeEventListener('popstate', follow);
  }, []);
  return path;
}
