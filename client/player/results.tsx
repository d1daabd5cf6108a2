import type { JSX } from 'preact';
import { voidedSteps, type GamePhone } from '../games/game.js';
import { t } from '../text/index.js';
import { Avatar } from '../ui/avatar.js';
import { leaders } from '../ui/leaders.js';
import { Podium } from '../ui/podium.js';
import { playerEntry, teamEntry } from '../ui/standings.js';
import { Notice } from './notice.js';
import type { Seated } from './room.js';

interface ScoreProps {
  title: string;
  points: number | null;
  rank?: number | null;
}

function Score({ title, points, rank }: ScoreProps): JSX.Element | null {
  if (points === null) return null;
  return (
    <div class="card">
      <dt class="muted">{title}</dt>
      <dd class="display">{t('common.points', { count: points })}</dd>
      {rank && <dd class="chip">{t('player.rank', { rank })}</dd>}
    </div>
  );
}

export function Results({
  game,
  player,
  view,
  me,
}: Seated & { game: GamePhone | null }): JSX.Element {
  const { board } = player;
  const raced = view.review !== undefined;
  const entries =
    board?.round === view.round
      ? (board.teams?.map(teamEntry) ?? leaders(board.top, board.playerCount).map(playerEntry))
      : [];
  return (
    <>
      <Notice
        picture={<Avatar id={me.id} />}
        title={t(raced ? 'player.results' : 'player.nextRound')}
      />
      {view.voided === 'round' && <p class="note warn">{t('player.roundVoided')}</p>}
      {raced && (
        <dl class="scores">
          <Score title={t('player.thisRound')} points={me.points} rank={me.rank} />
          {view.round > 1 && (
            <Score title={t('player.total')} points={me.total} rank={view.totalRank} />
          )}
        </dl>
      )}
      <Podium entries={entries} />
      {raced && game && (
        <section class="stack">
          <h2>{t('player.review')}</h2>
          <game.Review review={view.review} voided={voidedSteps(view)} />
        </section>
      )}
    </>
  );
}
