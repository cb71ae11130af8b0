import type { Feature } from '../../platform/feature';
import { replayStoredValue } from '../../platform/graphql/repeat-rule';
import { BulkActionsResolver } from './bulk-actions/bulk-actions.resolver';
import { foldTallies } from './overview/overview';
import { OverviewResolver } from './overview/overview.resolver';
import { TallyEntity } from './overview/tally.entity';
import { bulkQueryResolvers } from './queries/queries.resolver';
import { SavedQueriesResolver } from './saved-queries/saved-queries.resolver';
import { SavedQueryEntity } from './saved-queries/saved-query.entity';
import { AuditAddressesResolver } from './users/audit-addresses.resolver';
import { ResetLinkResolver } from './users/reset-link.resolver';
import { RoleAndSuspensionResolver } from './users/role-and-suspension.resolver';

export const adminFeature: Feature = {
  name: 'admin',
  publicFiles: ['queries/export-query', 'queries/query-parameters'],
  entities: [SavedQueryEntity, TallyEntity],
  resolvers: [
    new AuditAddressesResolver(),
    new OverviewResolver(),
    new RoleAndSuspensionResolver(),
    new ResetLinkResolver(),
    ...bulkQueryResolvers,
    new BulkActionsResolver(),
    new SavedQueriesResolver(),
  ],
  repeatRules: {
    BulkPayload: replayStoredValue('outcome'),
    SavedQueryPayload: replayStoredValue('savedQuery'),
  },
  upkeep: { everyMinute: [({ db }) => foldTallies(db)] },
};
