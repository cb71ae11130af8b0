import { setTimeout as sleep } from 'node:timers/promises';
import type { Variables } from './api-client';
import { eventually } from './eventually';
import { characterChoices, signUp, type Player } from './factories';
import { CREATE_CHARACTER } from './operations';

const PAUSE_AFTER_FAILURE_MS = 20;

interface Created {
  createCharacter?: { character?: { id: string } };
}

/** Players who create characters as fast as they can, and record each success and failure. */
export class Writers {
  /** The code of each failure, or NO_ANSWER. */
  readonly failures: string[] = [];
  private readonly acknowledged: { player: Player; id: string }[] = [];
  private loops: Promise<void>[] = [];
  private isWriting = false;

  private constructor(
    private readonly players: Player[],
    private readonly input: Variables,
  ) {}

  static async signUp(url: string): Promise<Writers> {
    const first = await signUp(url);
    const others = await Promise.all(Array.from({ length: 7 }, () => signUp(url)));
    return new Writers([first, ...others], await characterChoices(first));
  }

  start(): void {
    this.isWriting = true;
    this.loops = this.players.map(async (player) => {
      while (this.isWriting) await this.write(player);
    });
  }

  async stop(): Promise<void> {
    this.isWriting = false;
    await Promise.all(this.loops);
  }

  async untilAcknowledged(more: number): Promise<void> {
    const wanted = this.acknowledged.length + more;
    await eventually(() => expect(this.acknowledged.length).toBeGreaterThanOrEqual(wanted));
  }

  async untilRefused(more = 1): Promise<void> {
    const wanted = this.failures.length + more;
    await eventually(() => expect(this.failures.length).toBeGreaterThanOrEqual(wanted));
  }

  /** Returns the ids of characters that the server confirmed but no longer has. */
  async lost(): Promise<string[]> {
    const lost = [];
    for (const { player, id } of this.acknowledged) {
      if (!(await player.ask('query ($id: ID!) { character(id: $id) { id } }', { id })))
        lost.push(id);
    }
    return lost;
  }

  private async write(player: Player): Promise<void> {
    const answer = await player.send(CREATE_CHARACTER, { input: this.input }).catch(() => null);
    const id = (answer?.data as Created | undefined)?.createCharacter?.character?.id;
    if (id) {
      this.acknowledged.push({ player, id });
      return;
    }
    const code = answer?.errors?.[0]?.extensions?.code as string | undefined;
    this.failures.push(code ?? (answer ? JSON.stringify(answer.data) : 'NO_ANSWER'));
    await sleep(PAUSE_AFTER_FAILURE_MS);
  }
}
