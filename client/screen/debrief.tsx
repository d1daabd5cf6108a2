import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import type { Board, View } from '../../shared/protocol/views.js';
import { voidedSteps, type GameScreen, type Slide } from '../games/game.js';
import { t } from '../text/index.js';
import { Finish } from './finish.js';

const SLIDE_SECONDS = 10;

/** The slide on show: the host's, or while the debrief plays, as far on from it as time has led. */
export function useSlide({ round, showing }: View, slides: Slide[]): number {
  const { slide: from = 0, playing = false, player } = showing ?? {};
  const [played, setPlayed] = useState(0);
  useEffect(() => setPlayed(0), [round, from, playing]);
  const slide = Math.min(from + (playing ? played : 0), slides.length);

  const advances = playing && !player && slide < slides.length;
  const seconds = slides[slide - 1]?.seconds ?? SLIDE_SECONDS;
  useEffect(() => {
    if (!advances) return undefined;
    const timer = setTimeout(() => setPlayed(played + 1), seconds * 1000);
    return () => clearTimeout(timer);
  }, [advances, slide]);
  return slide;
}

interface Props {
  view: View;
  board: Board;
  game: GameScreen;
  slides: Slide[];
  slide: number;
}

export function Debrief({ view, board, game, slides, slide }: Props): JSX.Element {
  const picked = view.showing?.player;
  if (picked) {
    return (
      <div key={picked.id} class="slide stack">
        <h1>{t('screen.picked', { name: picked.name })}</h1>
        <game.Review review={picked.review} voided={voidedSteps(view)} />
      </div>
    );
  }
  const shown = slides[slide - 1];
  if (!shown) return <Finish view={view} board={board} />;
  return (
    <div key={slide} class="slide stack">
      <h1>{shown.title}</h1>
      {shown.body}
      <p class="slide-number muted">{t('screen.slide', { slide, count: slides.length })}</p>
    </div>
  );
}
