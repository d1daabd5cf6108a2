const texts = new WeakMap<object, string>();

/** For what never changes and is sent to thousands, as a board or a debrief: it is written once. */
export function sharedJson(value: object): string {
  let text = texts.get(value);
  if (text === undefined) texts.set(value, (text = JSON.stringify(value)));
  return text;
}
