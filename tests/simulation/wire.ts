import type { Machine, World } from './world.js';

/** One direction of a connection. As on TCP, what is late holds up all that follows it. */
export class Wire {
  isSilent = false;
  private readonly queue: (() => void)[] = [];
  private freeAt = 0;

  constructor(
    private readonly world: World,
    private readonly faultRate: number,
    private readonly to: Machine,
  ) {}

  carry(arrive: () => void) {
    const { world, queue } = this;
    if (this.isSilent) return;
    const isLate = this.fails('late message');
    const ms = isLate ? world.between(200, 8000) : world.between(1, 40);
    this.freeAt = Math.max(this.freeAt + world.between(0, 10), world.now + ms);
    queue.push(arrive);
    world.after(this.freeAt - world.now, () => queue.shift()!(), this.to);
  }

  /** Carries a copy of `payload`, perhaps twice, and if `mayDrop` perhaps not at all. */
  send(payload: unknown, arrive: (copy: any) => void, mayDrop = false) {
    if (mayDrop && this.fails('dropped message')) return;
    const json = JSON.stringify(payload);
    const isRepeated = this.fails('repeated message', 5);
    this.carry(() => {
      arrive(JSON.parse(json));
      if (isRepeated) arrive(JSON.parse(json));
    });
  }

  private fails(fault: string, weight = 1) {
    const fails = this.world.isStormy && this.world.chance(this.faultRate * weight);
    if (fails) this.world.note(fault);
    return fails;
  }
}
