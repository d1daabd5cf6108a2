import { ADDRESSES } from './node.js';
import type { People } from './people.js';
import { anyStart } from './rounds.js';
import type { World } from './world.js';

/** What moves the lesson on, from what the host's page shows. */
function nextCommand(world: World, { phase, step }: any) {
  if (phase === 'lobby' || phase === 'results') return anyStart(world);
  if (phase === 'paused') return { type: 'resume' };
  if (step)
    return {
      type: step.state === 'open' && world.chance(0.7) ? 'reveal' : 'next',
      step: step.index,
    };
  return world.chance(0.2) ? { type: 'finish' } : null;
}

/** Any other command, whether or not it suits the moment. */
function oddCommand(world: World, { view, board }: any) {
  const { pick, chance, between } = world;
  const player = pick<any>(board?.top ?? [])?.id ?? 'nobody';
  const round = between(Math.max(1, view.round - 1), Math.max(1, view.round));
  const secret = `a secret made at ${world.now}`;
  return pick<any>([
    { type: 'pause' },
    { type: 'extend', seconds: 2, player: pick([player, undefined]) },
    { type: 'extraTime', player, factor: pick([1, 1.5, 2, 'unlimited']) },
    { type: 'kick', player },
    { type: 'rename', player, name: `Renamed ${world.now}` },
    { type: 'transfer', player, code: secret },
    { type: 'teams', count: pick([0, 2, 3]) },
    { type: 'assign', player, team: between(0, 1) },
    { type: 'void', round, step: pick([undefined, 0, 1]), voided: chance(0.7) },
    { type: 'accept', round, step: 0, answer: pick(['?', '??']) },
    { type: 'show', slide: between(0, 2), player: pick([player, undefined]) },
    { type: 'lock', locked: chance(0.3) },
    { type: 'names', mode: pick(['typed', 'generated']) },
    { type: 'address', address: pick(ADDRESSES) },
    { type: 'screenKey', key: secret },
  ]);
}

/** Runs the room from the host's page for as long as the storm lasts. */
export function teach(world: World, people: People) {
  async function give(command: any) {
    if (!command || people.host.link.status !== 'connected') return;
    if (!(await people.host.link.command(command)).ok) return;
    if (command.type === 'transfer') people.addPupil(command.code);
    if (command.type === 'screenKey') {
      people.screen.auth.key = command.key;
      people.screen.reload();
    }
  }

  let asked: unknown;
  world.often(700, async () => {
    const { link } = people.host;
    if (!link.view || asked === link) return;
    asked = link;
    await give(nextCommand(world, link.view));
    asked = undefined;
  });
  world.often(1200, () => people.host.link.view && give(oddCommand(world, people.host.link)));
}
