import { AbstractLogger } from 'typeorm';

/** Counts statements in place of logging them, since their parameters may be secrets. */
export class StatementCounter extends AbstractLogger {
  count = 0;

  override logQuery(): void {
    this.count += 1;
  }

  protected writeLog(): void {
    // Failures are thrown to whoever ran the statement, and logged there.
  }
}
