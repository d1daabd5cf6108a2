import type { ComponentChildren, JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';

const SMALLEST = 0.3;
const SHRINK = 0.93;

function fit(box: HTMLElement): void {
  for (let zoom = 1; zoom > SMALLEST; zoom *= SHRINK) {
    box.style.setProperty('--zoom', String(zoom));
    if (box.scrollHeight <= box.clientHeight + 1) return;
  }
}

/** Shrinks what it holds until all of it shows, since nobody can scroll a projector. */
export function Fitted({ children }: { children: ComponentChildren }): JSX.Element {
  const box = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    const element = box.current;
    if (!element) return;
    const refit = (): void => fit(element);
    const resized = new ResizeObserver(refit);
    resized.observe(element);
    // Maths is drawn after the rest.
    const changed = new MutationObserver(refit);
    changed.observe(element, { childList: true, characterData: true, subtree: true });
    return () => {
      resized.disconnect();
      changed.disconnect();
    };
  }, []);
  return (
    <div ref={box} class="quiz-fitted">
      <div>{children}</div>
    </div>
  );
}
