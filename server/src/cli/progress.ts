import type { ReportProgress } from '../platform/backup/backup-format';

/** Redraws one line in a terminal. Elsewhere, such as in a log, it prints a line every 20%. */
export function showProgress(activity: string, output = process.stderr): ReportProgress {
  const step = output.isTTY ? 1 : 20;
  let shown = -1;

  return (rowsDone, rowsInAll) => {
    const percent = Math.floor((100 * rowsDone) / rowsInAll / step) * step;
    if (percent <= shown) return;
    shown = percent;
    const text = `${activity} ${rowsInAll.toLocaleString('en')} rows: ${percent}%`;
    output.write(output.isTTY && percent < 100 ? `${text}\r` : `${text}\n`);
  };
}
