import type { JSX } from 'preact';
import type { GameSetup } from '../../games/game.js';
import { t } from '../../text/index.js';
import { Field } from '../../ui/field.js';
import { Check, Select } from '../choice.js';
import { choices, choose, PLAIN_OPTIONS, type Options } from '../choices.js';
import { applicable } from './start.js';

const ROUND_SECONDS = [30, 60, 90, 120, 180, 300, 600, 900, 1200, 1800, 2700, 3600];
const STEP_SECONDS = [5, 10, 15, 20, 30, 45, 60, 90, 120, 180, 300];
const COUNTDOWN_SECONDS = [3, 5, 10, 30];
const HOMEWORK_DAYS = 7;

function durations(all: number[]): [number, string][] {
  return all.map((seconds) => [
    seconds,
    seconds % 60 === 0
      ? t('host.minutes', { count: seconds / 60 })
      : t('host.seconds', { count: seconds }),
  ]);
}

function valuesOfOptions(): { [Name in keyof Options]-?: [Options[Name], string][] } {
  return {
    pace: [
      ['own', t('host.pace.own')],
      ['host', t('host.pace.host')],
    ],
    stepSeconds: [[undefined, t('host.stepSeconds.own')], ...durations(STEP_SECONDS)],
    seconds: [[undefined, t('host.none')], ...durations(ROUND_SECONDS)],
    puzzles: [
      ['same', t('host.puzzles.same')],
      ['each', t('host.puzzles.each')],
    ],
    reveal: [
      ['now', t('host.reveal.now')],
      ['end', t('host.reveal.end')],
    ],
    board: [
      ['live', t('host.board.live')],
      ['end', t('host.board.end')],
      ['off', t('host.board.off')],
    ],
    tieBreak: [
      ['time', t('host.tieBreak.time')],
      ['none', t('host.tieBreak.none')],
    ],
    ends: [
      ['all', t('host.ends.all')],
      ['host', t('host.ends.host')],
    ],
    countdown: [[0, t('host.none')], ...durations(COUNTDOWN_SECONDS)],
    lock: [
      [false, t('host.lock.no')],
      [true, t('host.lock.yes')],
    ],
  };
}

/** As a `datetime-local` field writes it. */
function inAWeek(): string {
  const date = new Date();
  date.setDate(date.getDate() + HOMEWORK_DAYS);
  date.setMinutes(-date.getTimezoneOffset());
  return date.toISOString().slice(0, 16);
}

interface Props {
  setup: GameSetup;
  /** Null unless the round is homework. */
  due: string | null;
  onDue: (due: string | null) => void;
}

export function OptionFields({ setup, due, onDue }: Props): JSX.Element {
  const { options } = choices.value;
  const applies = applicable(setup, options, due !== null);
  const values = valuesOfOptions();
  const names = (Object.keys(values) as (keyof Options)[]).filter((name) => applies[name]);
  // They are remembered from other lessons, so they show even while the rest is folded away.
  const changed = names.flatMap((name) => {
    const value = values[name].find(([one]) => one === options[name])?.[1];
    const option = t(`host.option.${name}`);
    return options[name] === PLAIN_OPTIONS[name] ? [] : [t('host.changed', { option, value })];
  });
  return (
    <details class="round-options">
      <summary>
        {t('host.options')}
        {changed.map((text) => (
          <span key={text} class="chip warn small">
            {text}
          </span>
        ))}
      </summary>
      <div class="stack">
        <div class="round-fields">
          {names.map((name) => (
            <Select<unknown>
              key={name}
              label={t(`host.option.${name}`)}
              value={options[name]}
              options={values[name]}
              onChange={(value) => choose({ options: { ...options, [name]: value } })}
            />
          ))}
        </div>
        <div class="row apart">
          <Check
            label={t('host.asHomework')}
            checked={due !== null}
            onChange={(checked) => onDue(checked ? inAWeek() : null)}
          />
          <button type="button" class="quiet" onClick={() => choose({ options: PLAIN_OPTIONS })}>
            {t('host.resetOptions')}
          </button>
        </div>
        {due !== null && (
          <Field label={t('host.closesAt')} hint={t('host.homeworkHint')}>
            {(wiring) => (
              <input
                {...wiring}
                type="datetime-local"
                max="9999-12-31T23:59"
                value={due}
                onInput={({ currentTarget }) => onDue(currentTarget.value)}
              />
            )}
          </Field>
        )}
      </div>
    </details>
  );
}
