import { ok, refuse, type Refused, type Result } from '../../shared/protocol/refusal.js';
import type { NameChoice } from '../../shared/protocol/views.js';

/** Whether a room has this code, and how it names newcomers. */
export async function lookUp(code: string): Promise<Result<NameChoice>> {
  try {
    const response = await fetch(`api/join/${encodeURIComponent(code)}/names`);
    const body: unknown = await response.json();
    return response.ok ? ok(body as NameChoice) : { ok: false, error: (body as Refused).error };
  } catch {
    return refuse('unavailable', 'The server cannot be reached.', 'unreachable');
  }
}
