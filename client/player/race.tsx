import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { GamePhone } from '../games/game.js';
import { t } from '../text/index.js';
import { Icon, type IconName } from '../ui/icon.js';
import { Unsent } from '../ui/unsent.js';
import { SmallBoard } from './board.js';
import { Notice } from './notice.js';
import type { Seated } from './room.js';

const disc = (icon: IconName): JSX.Element => (
  <span class="disc">
    <Icon name={icon} />
  </span>
);

export function Race({ game, ...seated }: Seated & { game: GamePhone | null }): JSX.Element {
  const { player, view, me } = seated;
  const { phase, step, puzzle, remainingMs, rules } = view;
  const [unsent] = useState(() => new Map<number, unknown>());
  if (phase === 'paused') {
    return (
      <Notice picture={disc('pause')} title={t('common.paused')}>
        <p class="muted">{t('player.pausedHint')}</p>
      </Notice>
    );
  }
  if (!game || me.play === null) return <p class="muted">{t('common.loading')}</p>;

  const timeIsUp = remainingMs === 0;
  return (
    <Unsent.Provider value={unsent}>
      {!timeIsUp && (
        <game.Controls
          shown={puzzle}
          play={me.play}
          finished={me.finished}
          step={step}
          player={player}
        />
      )}
      {(timeIsUp || (me.finished && !step)) && (
        <Notice
          picture={disc(timeIsUp ? 'clock' : 'flag')}
          title={t(timeIsUp ? 'common.timeUp' : 'player.finished')}
        >
          <p class="muted">{t('player.waitForOthers')}</p>
        </Notice>
      )}
      {rules?.homework && !me.finished && <p class="note small">{t('player.homework')}</p>}
      {step?.state !== 'open' && <SmallBoard {...seated} />}
    </Unsent.Provider>
  );
}
