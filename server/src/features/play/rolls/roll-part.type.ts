import { Ctx, Field, Int, ObjectType, Root } from 'type-graphql';
import type { Part } from '../../../../../rules/effects/parts';
import type { SignedInContext } from '../../../platform/context';
import { loadTranslator } from '../../accounts/user.loaders';

@ObjectType({ description: 'One named part of a bonus, a pool or an amount.' })
export class RollPart {
  @Field(() => String, { name: 'name', description: 'A skill, an ability or a condition.' })
  async nameText?(@Ctx() context: SignedInContext, @Root() { name, label }: Part): Promise<string> {
    if (!label) return name ?? '';
    const t = await loadTranslator(context);
    const isPlain = label === 'MODIFIER' || label === 'HELP' || label === 'DEFENCE';
    return isPlain || label === 'CHANGED' ? t(`feed.part.${label}`) : t(`effect.mark.${label}`);
  }

  @Field(() => Int, { description: 'What it adds.' })
  amount!: number;
}
