/** The means to answer each kind of question that has options. */
import type { JSX } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import type { AskedQuestion } from '../../../shared/games/quiz/game.js';
import { t } from '../../text/index.js';
import { announce } from '../../ui/announce.js';
import { Icon } from '../../ui/icon.js';
import type { AnswerProps } from '../steps/look.js';
import { unmarked } from './markup.js';
import { OptionGroup } from './option-group.js';
import { OptionLabel } from './option.js';

type Props = AnswerProps<AskedQuestion>;

export function ChoiceAnswer({ question, onAnswer }: Props): JSX.Element {
  const { options = [], tried = [] } = question;
  const [sent, setSent] = useState<string | null>(null);

  async function choose(id: string): Promise<void> {
    if (sent || tried.includes(id) || !options.some((option) => option.id === id)) return;
    setSent(id);
    await onAnswer(id);
    setSent(null);
  }

  return (
    <OptionGroup legend={t('quiz.choice')} onLetter={(id) => void choose(id)}>
      {options.map((option) => (
        <button
          key={option.id}
          type="button"
          class="quiz-option"
          aria-busy={sent === option.id}
          aria-disabled={tried.includes(option.id)}
          onClick={() => void choose(option.id)}
        >
          <OptionLabel option={option} />
          {tried.includes(option.id) && <Icon name="cross" />}
        </button>
      ))}
    </OptionGroup>
  );
}

export function MultiAnswer({ question: { options = [] }, onAnswer }: Props): JSX.Element {
  const [ticked, setTicked] = useState<string[]>([]);
  const ids = options.map(({ id }) => id).filter((id) => ticked.includes(id));
  const toggle = (id: string): void =>
    setTicked((all) => (all.includes(id) ? all.filter((other) => other !== id) : [...all, id]));
  const send = (): void => void (ids.length > 0 && onAnswer(ids));
  return (
    <OptionGroup legend={t('quiz.multi')} onLetter={toggle} onEnter={send}>
      {options.map((option) => (
        <label key={option.id} class="quiz-option">
          <OptionLabel option={option} />
          <input
            type="checkbox"
            checked={ids.includes(option.id)}
            onChange={() => toggle(option.id)}
          />
        </label>
      ))}
      <button type="button" class="primary large" disabled={ids.length === 0} onClick={send}>
        {t('answer.send')}
      </button>
    </OptionGroup>
  );
}

const MOVES = [
  { way: 'up', by: -1 },
  { way: 'down', by: 1 },
] as const;

export function OrderAnswer({ question: { options = [] }, onAnswer }: Props): JSX.Element {
  const [items, setItems] = useState(options);
  // A browser takes the focus from an element that is moved.
  const pressed = useRef<HTMLElement | null>(null);
  useLayoutEffect(() => pressed.current?.focus(), [items]);

  function move(from: number, to: number): void {
    const [item, other] = [items[from], items[to]];
    if (!item || !other) return;
    setItems(Object.assign([...items], { [from]: other, [to]: item }));
    announce(t('quiz.placed', { item: unmarked(item.text), place: to + 1, count: items.length }));
  }

  const send = (): void => void onAnswer(items.map(({ id }) => id));
  return (
    <OptionGroup legend={t('quiz.order')} onEnter={send}>
      <ol class="plain">
        {items.map((item, place) => (
          <li key={item.id} class="quiz-option">
            <OptionLabel option={item} />
            {MOVES.map(({ way, by }) => (
              <button
                key={way}
                type="button"
                class="quiet"
                aria-label={t(`quiz.${way}`, { item: unmarked(item.text) })}
                aria-disabled={!items[place + by]}
                onClick={({ currentTarget }) => {
                  pressed.current = currentTarget;
                  move(place, place + by);
                }}
              >
                <Icon name={way} />
              </button>
            ))}
          </li>
        ))}
      </ol>
      <button type="button" class="primary large" onClick={send}>
        {t('answer.send')}
      </button>
    </OptionGroup>
  );
}
