import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import type { AskedPicture, ShapesTypes } from '../../../shared/games/shapes/game.js';
import { FULL_POINTS, MAX_SHAPES } from '../../../shared/games/shapes/rules.js';
import { readWhole } from '../../../shared/typed-number.js';
import { t } from '../../text/index.js';
import { announce } from '../../ui/announce.js';
import { AnswerField } from '../../ui/answer-field.js';
import { Meter } from '../../ui/meter.js';
import { recall, remember } from '../../ui/storage.js';
import { useFocus } from '../../ui/use-focus.js';
import type { ControlsProps, GamePhone } from '../game.js';
import type { AnswerProps } from '../steps/look.js';
import { stepsPhone } from '../steps/phone.js';
import { described, Picture, SHOWN_SECONDS, Sign, useGlance } from './picture.js';
import { ShapesReviewed } from './review.js';

/** The seconds left of the picture on show. They are kept, so that a reload buys no second look. */
function secondsLeft(picture: string): number {
  const [seconds, of] = recall('glance')?.split(' ') ?? [];
  return of === picture ? Number(seconds) : SHOWN_SECONDS;
}

/** The field comes after the picture, or a phone's keyboard would cover it. */
function Glance({ question: { picture }, onAnswer }: AnswerProps<AskedPicture>): JSX.Element {
  const left = useGlance(secondsLeft(picture));
  const [unread, setUnread] = useState(false);
  useEffect(() => {
    remember('glance', `${left} ${picture}`);
    if (left === 0) announce(`${described(picture)} ${t('shapes.question')}`);
  }, [left]);

  async function send(typed: string): Promise<boolean> {
    const estimate = readWhole(typed);
    const readable = estimate !== null && estimate >= 0 && estimate <= MAX_SHAPES;
    setUnread(!readable);
    const taken = readable && (await onAnswer(typed));
    if (taken) remember('glance', null);
    return taken;
  }

  if (left > 0) {
    return (
      <div class="shapes-glance stack">
        <Picture picture={picture} />
        <Meter to={left / SHOWN_SECONDS} />
      </div>
    );
  }
  return (
    <>
      <AnswerField label={t('shapes.label')} keypad="whole" onAnswer={send} />
      {unread && (
        <p class="note bad" role="alert">
          {t('common.wholeNumber', { min: 0, max: MAX_SHAPES })}
        </p>
      )}
    </>
  );
}

const steps = stepsPhone<AskedPicture>({
  Prompt: () => <p class="shapes-question">{t('shapes.question')}</p>,
  Recap: ({ question, withheld }) =>
    withheld ? <p>{t('shapes.withheld')}</p> : <Picture solved picture={question.picture} />,
  Answer: (props) => <Glance key={props.question.step} {...props} />,
  spoken: () => t('shapes.question'),
  lingers: true,
  headline({ verdict, points }) {
    if (verdict === 'correct') return t('shapes.exact');
    if (points === 0) return t('shapes.far');
    return t(points > FULL_POINTS / 2 ? 'shapes.close' : 'shapes.fair');
  },
});

function Briefing({ onReady }: { onReady: () => void }): JSX.Element {
  const task = t('shapes.task', { count: SHOWN_SECONDS });
  useEffect(() => announce(task), []);
  return (
    <div class="card stack centred">
      <Sign />
      <h1 class="shapes-question">{t('shapes.question')}</h1>
      <p>{task}</p>
      <button ref={useFocus<HTMLButtonElement>()} class="primary large" onClick={onReady}>
        {t('shapes.show')}
      </button>
    </div>
  );
}

/** At their own pace, nobody loses the first picture to reading the rules. */
function Controls(props: ControlsProps<ShapesTypes>): JSX.Element {
  const [ready, setReady] = useState(!!props.step || props.play.question?.step !== 0);
  return ready ? <steps.Controls {...props} /> : <Briefing onReady={() => setReady(true)} />;
}

export default { Controls, Review: ShapesReviewed } satisfies GamePhone<ShapesTypes>;
