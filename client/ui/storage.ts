/** Browser storage, which a school's policy may block: then nothing is remembered. */
type Place = 'localStorage' | 'sessionStorage';

export function recall(key: string, place: Place = 'localStorage'): string | null {
  try {
    return window[place].getItem(`classrace.${key}`);
  } catch {
    return null;
  }
}

/** Null forgets. */
export function remember(key: string, value: string | null, place: Place = 'localStorage'): void {
  try {
    if (value === null) window[place].removeItem(`classrace.${key}`);
    else window[place].setItem(`classrace.${key}`, value);
  } catch {
    // The page works without it.
  }
}
