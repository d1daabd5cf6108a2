import { monitorEventLoopDelay } from 'node:perf_hooks';
import { collectDefaultMetrics, Counter, Gauge, Histogram, Registry } from 'prom-client';

/** How often the event loop is sampled. Every sample wakes an idle server. */
const SAMPLE_MS = 50;

/** What `/metrics` reports of this node. */
export class Metrics {
  readonly registry = new Registry();
  private readonly registers = [this.registry];

  readonly connections = new Gauge({
    name: 'classrace_connections',
    help: 'Open connections of players, hosts and screens.',
    registers: this.registers,
  });

  readonly rooms = new Gauge({
    name: 'classrace_rooms',
    help: 'Rooms in memory.',
    registers: this.registers,
  });

  readonly moves = new Counter({
    name: 'classrace_moves_total',
    help: 'Moves accepted and committed.',
    registers: this.registers,
  });

  readonly commitSeconds = new Histogram({
    name: 'classrace_commit_seconds',
    help: 'The time that a commit takes.',
    buckets: [0.0005, 0.001, 0.002, 0.005, 0.01, 0.025, 0.05, 0.1, 0.5, 2],
    registers: this.registers,
  });

  readonly commitFailures = new Counter({
    name: 'classrace_commit_failures_total',
    help: 'Commits that failed, or whose outcome is unknown.',
    registers: this.registers,
  });

  /** Adds memory, CPU and event-loop lag. Their monitors run until the process ends. */
  watchProcess(): void {
    collectDefaultMetrics({ register: this.registry, eventLoopMonitoringPrecision: SAMPLE_MS });
    // Node reports the whole time between two samples, so these would call an idle server late.
    for (const { name } of this.registry.getMetricsAsArray()) {
      if (name.startsWith('nodejs_eventloop_lag')) this.registry.removeSingleMetric(name);
    }
    const gaps = monitorEventLoopDelay({ resolution: SAMPLE_MS });
    gaps.enable();
    new Gauge({
      name: 'classrace_event_loop_lag_seconds',
      help: 'How late the event loop ran: the 99th percentile since the last scrape.',
      registers: this.registers,
      collect() {
        this.set(Math.max(0, gaps.percentile(99) / 1e6 - SAMPLE_MS) / 1000);
        gaps.reset();
      },
    });
  }
}
