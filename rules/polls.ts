export const POLL_ANSWERS = ['YES', 'IF_NEED_BE', 'NO'] as const;
export type PollAnswer = (typeof POLL_ANSWERS)[number];

export const POLL_LIMITS = {
  /** Suggested dates count too. */
  options: 30,
  people: 100,
  /** A poll is deleted this long after its last date. */
  daysKept: 90,
} as const;

/** The reminder goes half way to the poll's end, and at the latest after this long. */
const REMINDER_HOURS = 48;

export function reminderTime(now: Date, end: Date): Date {
  const wait = Math.min((end.getTime() - now.getTime()) / 2, REMINDER_HOURS * 3_600_000);
  return new Date(now.getTime() + wait);
}

export function canCome(answer: PollAnswer | undefined): boolean {
  return answer === 'YES' || answer === 'IF_NEED_BE';
}

interface Tallied {
  startsAt: Date;
  answers: readonly { userId: string; answer: PollAnswer }[];
}

export function answerOf(
  { answers }: Pick<Tallied, 'answers'>,
  userId: string,
): PollAnswer | undefined {
  return answers.find((each) => each.userId === userId)?.answer;
}

export function countAnswers({ answers }: Tallied, wanted: PollAnswer): number {
  return answers.filter(({ answer }) => answer === wanted).length;
}

/**
 * Returns the date still ahead that the most people can make, then with the most who said yes, and
 * then the soonest. A date that the host cannot make is never the best.
 */
export function bestOption<Option extends Tallied>(
  options: readonly Option[],
  hostId: string,
  now: Date,
): Option | undefined {
  const comers = (option: Option): number =>
    countAnswers(option, 'YES') + countAnswers(option, 'IF_NEED_BE');
  return options
    .filter(
      (option) => option.startsAt > now && comers(option) > 0 && answerOf(option, hostId) !== 'NO',
    )
    .sort(
      (a, b) =>
        comers(b) - comers(a) ||
        countAnswers(b, 'YES') - countAnswers(a, 'YES') ||
        a.startsAt.getTime() - b.startsAt.getTime(),
    )[0];
}
