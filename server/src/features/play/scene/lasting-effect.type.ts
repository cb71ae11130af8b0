import { Ctx, Field, ID, ObjectType, Root } from 'type-graphql';
import type { Lasting } from '../../../../../rules/scene/scene';
import type { SignedInContext } from '../../../platform/context';
import { loadTranslator } from '../../accounts/user.loaders';
import { describeEffect } from '../../catalog/mechanics/describe-mechanics';

export type ShownEffect = Lasting & { holderName: string };

@ObjectType({ description: 'A condition, a bonus or an override that someone has for a while.' })
export class LastingEffect {
  @Field(() => String, {
    nullable: true,
    description: 'The mark that it is, such as POISONED. Null for any other effect.',
  })
  mark?(@Root() { effect }: ShownEffect): string | null {
    return effect.mark ?? null;
  }

  @Field(() => ID, { description: 'For clearEffect.' })
  id!: string;

  @Field(() => String, { description: "The ability's name, or the condition's." })
  async label?(
    @Ctx() context: SignedInContext,
    @Root() { name, effect: { mark = 'AFFECTED' } }: ShownEffect,
  ): Promise<string> {
    return name || (await loadTranslator(context))(`effect.mark.${mark}`);
  }

  @Field(() => String, { description: "What it does and how long, in the caller's language." })
  async text?(@Ctx() context: SignedInContext, @Root() shown: ShownEffect): Promise<string> {
    const names = { actor: shown.actor.name, holder: shown.holderName, source: shown.name };
    const text = describeEffect(await loadTranslator(context), shown.effect, names);
    return shown.name && shown.effect.mark !== 'AFFECTED' ? `${shown.name}: ${text}` : text;
  }
}
