import type { ComponentChildren, JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';

/** What the projector shows, laid out at the projector's size and then scaled to fit. */
export function Preview({ children }: { children: ComponentChildren }): JSX.Element {
  const frame = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    const outer = frame.current;
    const inner = outer?.firstElementChild;
    if (!outer || !(inner instanceof HTMLElement)) return undefined;
    const fit = (): void => {
      inner.style.transform = `scale(${outer.clientWidth / inner.offsetWidth})`;
    };
    fit();
    const observer = new ResizeObserver(fit);
    observer.observe(outer);
    return () => observer.disconnect();
  }, []);
  return (
    <div ref={frame} class="round-preview">
      <div class="slide stack">{children}</div>
    </div>
  );
}
