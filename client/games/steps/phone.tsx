import type { StepsTypes } from '../../../shared/games/steps/types.js';
import type { GamePhone } from '../game.js';
import { StepsControls } from './controls.js';
import type { PhoneLook } from './look.js';
import { StepsReview } from './review.js';

/** The phone's side of a game made of steps, from how its questions look. */
export function stepsPhone<Asked>(
  look: PhoneLook<Asked>,
): GamePhone<StepsTypes<unknown, unknown, Asked>> {
  return {
    // At the host's pace each step starts afresh, whatever became of the one before.
    Controls: (props) => <StepsControls key={props.step?.index} look={look} {...props} />,
    Review: ({ review, voided }) => (
      <StepsReview look={look} questions={review.questions} voided={voided} />
    ),
  };
}
