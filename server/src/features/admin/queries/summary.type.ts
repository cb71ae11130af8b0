import { Field, Int, ObjectType } from 'type-graphql';
import type { Period } from '../../../../../rules/bulk-queries';
import { defineEnum } from '../../../platform/graphql/enums';
import type { Group } from './summarize';

export const PeriodEnum = defineEnum<Period>('Period', 'How dates are grouped.', {
  DAY: 'By day.',
  WEEK: 'By week, from Monday.',
  MONTH: 'By month.',
});

@ObjectType({ description: 'One group of a summary.' })
export class SummaryRow implements Group {
  @Field(() => [String], {
    nullable: 'items',
    description:
      "A key for each grouped column; null for an empty value. A period's key is its first day, as YYYY-MM-DD.",
  })
  keys!: (string | null)[];

  @Field(() => Int, { description: 'How many rows the group has.' })
  count!: number;

  @Field(() => Int, {
    description:
      'How many different users, owners, game masters or players they have. Deleted accounts are left out.',
  })
  peopleCount!: number;

  @Field(() => String, {
    description:
      "A JSON object. Put its properties over the summary's filter to match exactly this group's rows.",
  })
  filter!: string;
}
