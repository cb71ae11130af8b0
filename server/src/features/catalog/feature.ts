import type { Feature } from '../../platform/feature';
import { replayStoredValue } from '../../platform/graphql/repeat-rule';
import { AbilityEntity } from './ability.entity';
import { BackgroundEntity } from './background.entity';
import { CatalogResolver } from './catalog.resolver';
import { ClassEntity } from './class.entity';
import { catalogEditorResolvers } from './editing/editors.resolver';
import { CatalogTransferResolver } from './editing/transfer.resolver';
import { ItemEntity } from './item.entity';
import { mechanicsResolvers } from './mechanics/mechanics.resolver';
import { SeedEntity } from './seed.entity';
import { SkillEntity } from './skill.entity';
import { StartingItemEntity } from './starting-item.entity';
import { SubclassEntity } from './subclass.entity';

export const catalogFeature: Feature = {
  name: 'catalog',
  publicFiles: [
    'ability.type',
    'background.type',
    'catalog.loaders',
    'class.type',
    'editing/record-schemas',
    'editing/transfer-catalog',
    'item.type',
    'level-step.type',
    'mechanics/describe-mechanics',
    'mechanics/entry-texts',
    'mechanics/game.enums',
    'mechanics/mechanics-schema',
    'mechanics/seed-catalog-mechanics',
    'mechanics/settle-mechanics',
    'read-catalog',
    'seed-catalog',
    'skill.entity',
    'seed.entity',
    'skill-name',
    'skill.type',
  ],
  entities: [
    SeedEntity,
    SkillEntity,
    BackgroundEntity,
    ClassEntity,
    SubclassEntity,
    AbilityEntity,
    ItemEntity,
    StartingItemEntity,
  ],
  resolvers: [
    new CatalogResolver(),
    ...catalogEditorResolvers,
    new CatalogTransferResolver(),
    ...mechanicsResolvers,
  ],
  repeatRules: {
    CatalogImportPayload: replayStoredValue('catalogImport'),
    ClassPayload: replayStoredValue('record'),
    SubclassPayload: replayStoredValue('record'),
    ItemPayload: replayStoredValue('record'),
    BackgroundPayload: replayStoredValue('record'),
    SkillPayload: replayStoredValue('record'),
  },
};
